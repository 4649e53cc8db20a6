// A value that depends on few bits of the word is evaluated for all of them. A wider one is nearly
// always bits that are signed, scaled and biased, and its ends follow from those of the bits.
#include "model/meanings/extent.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <numeric>
#include <set>

#include "base/sort_distinct.h"
#include "records/bits.h"

namespace tablewright::meanings {
namespace {

constexpr std::size_t kMostBitsTried = 16;
constexpr std::uint64_t kMostExcluded = 4;

/// Adds the bits of the word on which the `wanted` bits of a formula may depend.
void add_support(const Formulas& formulas, Formula formula, std::uint64_t wanted,
                 std::set<unsigned>& bits) {
  const FormulaNode& node = formulas[formula];
  wanted &= node.ones;
  if (wanted == 0) return;
  if (node.op == Op::kWordBits) {
    const auto lsb = static_cast<unsigned>(formulas[node.operands[0]].constant);
    for (; wanted != 0; wanted &= wanted - 1) bits.insert(lsb + std::countr_zero(wanted));
    return;
  }
  const std::optional<std::int64_t> count = formulas.constant_of(node.operands[1]);
  if (count && (node.op == Op::kShl || node.op == Op::kShr)) {
    wanted = node.op == Op::kShl ? wanted >> *count : wanted << *count;
  } else if (node.op != Op::kAnd && node.op != Op::kOr && node.op != Op::kXor) {
    wanted = UINT64_MAX;
  }
  for (const Formula input : node.inputs()) add_support(formulas, input, wanted, bits);
}

std::uint64_t distance(std::int64_t from, std::int64_t to) {
  return static_cast<std::uint64_t>(to) - static_cast<std::uint64_t>(from);
}

Extent extent_of_values(std::vector<std::int64_t> values) {
  sort_distinct(values);
  if (values.empty()) return {.min = 0, .max = 0, .is_dense = true, .excluded = {0}};
  Extent extent{.min = values.front(), .max = values.back(), .step = 0};
  for (const std::int64_t it : values)
    extent.step = std::gcd(extent.step, distance(extent.min, it));
  extent.step = std::max<std::uint64_t>(extent.step, 1);
  const std::uint64_t steps = distance(extent.min, extent.max) / extent.step;
  extent.is_dense = steps - (values.size() - 1) <= kMostExcluded;
  for (std::uint64_t i = 0; extent.is_dense && i < steps; ++i) {
    const auto value = static_cast<std::int64_t>(extent.min + i * extent.step);
    if (!std::ranges::binary_search(values, value)) extent.excluded.push_back(value);
  }
  return extent;
}

Extent try_all(const Formulas& formulas, Formula value, Formula is_valid,
               const std::set<unsigned>& bits) {
  // A formula may read bits past those that it depends on.
  std::vector<std::uint64_t> word(words_for(UINT16_MAX));
  const std::vector<unsigned> places(bits.begin(), bits.end());
  std::vector<std::int64_t> values;
  for (unsigned turn = 1;; ++turn) {
    if (formulas.evaluate(is_valid, word.data()) != 0) {
      values.push_back(formulas.evaluate(value, word.data()));
    }
    // A Gray code comes by each pattern once.
    const unsigned flipped = std::countr_zero(turn);
    if (flipped == places.size()) return extent_of_values(std::move(values));
    word[places[flipped] / 64] ^= std::uint64_t{1} << places[flipped] % 64;
  }
}

/// Of `extent` times `factor` plus `addend`.
Extent stretched(Extent extent, std::int64_t factor, std::int64_t addend) {
  for (std::int64_t* end : {&extent.min, &extent.max}) {
    if (__builtin_mul_overflow(*end, factor, end) || __builtin_add_overflow(*end, addend, end)) {
      return {};
    }
  }
  if (factor < 0) std::swap(extent.min, extent.max);
  extent.step *= factor < 0 ? distance(factor, 0) : factor;
  return extent;
}

Extent bounds_of(const Formulas& formulas, Formula formula) {
  const FormulaNode& node = formulas[formula];
  const std::optional<std::int64_t> right = formulas.constant_of(node.operands[1]);
  if (right && node.op == Op::kAdd)
    return stretched(bounds_of(formulas, node.operands[0]), 1, *right);
  if (right && node.op == Op::kMul)
    return stretched(bounds_of(formulas, node.operands[0]), *right, 0);
  if (!right || node.op != Op::kSext) return extent_of_bits(node.ones);
  const std::uint64_t magnitude = low_bits(*right - 1);
  return {.min = static_cast<std::int64_t>(~magnitude),
          .max = static_cast<std::int64_t>(node.ones & magnitude),
          .step = node.ones & -node.ones};
}

}  // namespace

bool Extent::has(std::int64_t value) const {
  return value >= min && value <= max && distance(min, value) % step == 0 &&
         std::ranges::count(excluded, value) == 0;
}

std::string Extent::text() const {
  if (min == max) return excluded.empty() ? fmt::format("only {}", min) : "no value";
  std::string text = fmt::format("{}{} to {}", is_dense ? "" : "some values from ", min, max);
  if (step != 1) text += fmt::format(" in steps of {}", step);
  if (!excluded.empty()) text += fmt::format(", but not {}", fmt::join(excluded, " or "));
  return text;
}

Extent extent_of(const Formulas& formulas, Formula value, Formula is_valid) {
  std::set<unsigned> bits;
  for (const Formula formula : {value, is_valid}) add_support(formulas, formula, UINT64_MAX, bits);
  if (bits.size() <= kMostBitsTried) return try_all(formulas, value, is_valid, bits);
  Extent extent = bounds_of(formulas, value);
  // Steps can be undone, so as many patterns as values leave no gap.
  extent.is_dense = is_valid == Formula::kOne &&
                    distance(extent.min, extent.max) / extent.step == low_bits(bits.size());
  return extent;
}

Extent extent_of_bits(std::uint64_t ones) {
  const std::uint64_t step = std::max<std::uint64_t>(ones & -ones, 1);
  return {.min = ones >> 63 != 0 ? INT64_MIN : 0,
          .max = static_cast<std::int64_t>(ones & INT64_MAX),
          .step = step,
          .is_dense = ((ones + step) & ones) == 0};
}

}  // namespace tablewright::meanings
