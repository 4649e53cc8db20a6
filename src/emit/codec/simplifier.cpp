#include "emit/codec/simplifier.h"

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>
#include <vector>

namespace tablewright::codec {
namespace {

constexpr FieldRun kWholeWord{0, 0, 64};

std::uint64_t bit_at(unsigned place) { return std::uint64_t{1} << place; }

/// The mask, if each entry is the first plus its own place, expanded to the bits of one mask. Such
/// are the numbers of a class of every fourth register, or of z0-z3 and z16-z19.
std::optional<std::uint64_t> spread_of(const meanings::FormulaTable& table) {
  const auto first = static_cast<std::uint64_t>(table.front().value_or(0));
  const std::uint64_t mask = table.back().value_or(0) - first;
  if (!std::has_single_bit(table.size()) || std::popcount(mask) != std::countr_zero(table.size())) {
    return std::nullopt;
  }
  for (std::uint64_t i = 0; i < table.size(); ++i) {
    if (table[i] != static_cast<std::int64_t>(first + expand(i, mask))) return std::nullopt;
  }
  return mask;
}

}  // namespace

Simplifier::Wiring Simplifier::Wiring::shifted(int left) const {
  Wiring result{{}, left >= 0 ? constant << left : constant >> -left};
  for (int bit = 0; bit < 64; ++bit) {
    result.sources[bit] = bit - left >= 0 && bit - left < 64 ? sources[bit - left] : kConstant;
  }
  return result;
}

void Simplifier::BitTest::require(BitPattern more) {
  is_possible &= pattern.meets(more);
  pattern = {pattern.mask | more.mask, pattern.bits | more.bits};
}

Simplifier::Simplifier(meanings::Formulas& formulas)
    : formulas_(formulas), word_(formulas.gather({&kWholeWord, 1})) {}

Formula Simplifier::substitute(Formula it, Formula word) {
  if (const auto known = substituted_.find({it, word}); known != substituted_.end()) {
    return known->second;
  }
  const meanings::FormulaNode node = formulas_[it];
  Formula result{};
  if (node.op == Op::kWordBits) {
    result = formulas_.slice(word, formulas_[node.operands[0]].constant, std::popcount(node.ones));
  } else {
    std::array<Formula, 3> inputs{};
    std::ranges::transform(node.inputs(), inputs.begin(),
                           [&](Formula input) { return substitute(input, word); });
    result = formulas_.with_inputs(it, inputs);
  }
  result = polish(result);
  return substituted_[{it, word}] = result;
}

/// Its inputs are simplified already.
Formula Simplifier::polish(Formula it) {
  if (formulas_[it].op == Op::kLookup) it = without_table(it);
  if (formulas_[it].op == Op::kIndexOf) it = without_search(it);
  if (const std::optional<Wiring> wiring = wiring_of(it)) return formula_of(*wiring);
  const std::optional<BitTest> test = bit_test_of(it);
  if (!test) return it;
  return test->is_possible ? has_bits(test->pattern) : Formula::kZero;
}

Formula Simplifier::without_table(Formula lookup) {
  const meanings::FormulaNode node = formulas_[lookup];
  const Formula index = node.operands[0];
  std::vector<std::pair<std::uint64_t, std::uint64_t>> entries;
  const meanings::FormulaTable& table = formulas_.table_of(node);
  for (std::uint64_t i = 0; i < table.size(); ++i) {
    const std::optional<std::int64_t> entry = table[i];
    if (entry && (i & ~formulas_[index].ones) == 0) entries.emplace_back(i, *entry);
  }
  if (entries.size() < 2) return lookup;
  const auto value_of = [](const auto& entry) { return entry.second; };
  for (const std::uint64_t rare : {1, 0}) {
    if (node.ones != 1 || std::ranges::count(entries, rare, value_of) != 1) continue;
    const auto place = static_cast<std::int64_t>(std::ranges::find(entries, rare, value_of)->first);
    const Formula is_there = polish(formulas_.apply(Op::kEq, index, place));
    return rare == 1 ? is_there : formulas_.is_zero(is_there);
  }
  if (const std::optional<std::uint64_t> mask = spread_of(table)) {
    const std::int64_t first = table.front().value_or(0);
    return formulas_.apply(Op::kAdd, substitute(scatter(*mask), index), first);
  }
  const std::uint64_t slope =
      (entries[1].second - entries[0].second) / (entries[1].first - entries[0].first);
  const std::uint64_t base = entries[0].second - slope * entries[0].first;
  const auto is_on_line = [&](const auto& it) { return base + slope * it.first == it.second; };
  if (!std::ranges::all_of(entries, is_on_line)) return lookup;
  const Formula scaled = polish(formulas_.apply(Op::kMul, index, static_cast<std::int64_t>(slope)));
  // Other formulas count on `ones`, as to stay inside a table, and that for any word.
  return formulas_.apply(Op::kAnd,
                         formulas_.apply(Op::kAdd, scaled, static_cast<std::int64_t>(base)),
                         static_cast<std::int64_t>(node.ones));
}

Formula Simplifier::without_search(Formula index_of) {
  const meanings::FormulaNode node = formulas_[index_of];
  const std::optional<std::uint64_t> mask = spread_of(formulas_.table_of(node));
  if (!mask) return index_of;
  const std::int64_t first = formulas_.table_of(node).front().value_or(0);
  const Formula past_first = formulas_.apply(Op::kSub, node.operands[0], first);
  const Formula stray = formulas_.apply(Op::kAnd, past_first, static_cast<std::int64_t>(~*mask));
  const Formula place = substitute(gather(*mask), past_first);
  return formulas_.when(stray, formulas_.constant(-1), place);
}

std::optional<Simplifier::Wiring> Simplifier::wiring_of(Formula it) {
  if (const auto known = wirings_.find(it); known != wirings_.end()) return known->second;
  const std::optional<Wiring> found = find_wiring(it);
  return wirings_[it] = found;
}

std::optional<Simplifier::Wiring> Simplifier::find_wiring(Formula it) {
  const meanings::FormulaNode node = formulas_[it];
  Wiring wiring{};
  if (it == word_ || it == Formula::kArgument) {
    std::iota(wiring.sources.begin(), wiring.sources.end(), it == word_ ? 0 : 64);
    return wiring;
  }
  if (node.op == Op::kConstant) {
    wiring.sources.fill(Wiring::kConstant);
    wiring.constant = node.constant;
    return wiring;
  }
  if (node.inputs().size() != 2) return std::nullopt;
  const std::optional<Wiring> left = wiring_of(node.operands[0]);
  const std::optional<Wiring> right = wiring_of(node.operands[1]);
  if (!left || !right) return std::nullopt;
  wiring = *left;
  if ((node.op == Op::kOr || node.op == Op::kAdd || node.op == Op::kXor) &&
      (formulas_[node.operands[0]].ones & formulas_[node.operands[1]].ones) == 0) {
    std::ranges::transform(wiring.sources, right->sources, wiring.sources.begin(),
                           [](std::uint8_t a, std::uint8_t b) { return std::min(a, b); });
    wiring.constant |= right->constant;
    return wiring;
  }
  if (!formulas_.constant_of(node.operands[1])) return std::nullopt;
  const std::uint64_t by = right->constant;
  if (node.op == Op::kShl) return wiring.shifted(static_cast<int>(by));
  if (node.op == Op::kShr) return wiring.shifted(-static_cast<int>(by));
  if (node.op == Op::kMul && std::has_single_bit(by)) return wiring.shifted(std::countr_zero(by));
  if (node.op != Op::kAnd) return std::nullopt;
  for (unsigned bit = 0; bit < 64; ++bit) {
    if ((by & bit_at(bit)) == 0) wiring.sources[bit] = Wiring::kConstant;
  }
  wiring.constant &= by;
  return wiring;
}

Formula Simplifier::formula_of(const Wiring& wiring) {
  // By where the bits come from, and how far to the left they move.
  std::map<std::pair<Formula, int>, std::uint64_t> masks;
  for (int bit = 0; bit < 64; ++bit) {
    const int source = wiring.sources[bit];
    if (source == Wiring::kConstant) continue;
    masks[{source < 64 ? word_ : Formula::kArgument, bit - source % 64}] |= bit_at(bit);
  }
  Formula result = Formula::kZero;
  for (const auto& [move, mask] : masks) {
    const auto [from, left] = move;
    const Formula moved = formulas_.apply(left < 0 ? Op::kShr : Op::kShl, from, std::abs(left));
    result = formulas_.apply(Op::kOr, result,
                             formulas_.apply(Op::kAnd, moved, static_cast<std::int64_t>(mask)));
  }
  return formulas_.apply(Op::kOr, result, static_cast<std::int64_t>(wiring.constant));
}

std::optional<Simplifier::BitTest> Simplifier::bit_test_of(Formula it) {
  const meanings::FormulaNode node = formulas_[it];
  if (node.op == Op::kAnd) {
    std::optional<BitTest> test = bit_test_of(node.operands[0]);
    const std::optional<BitTest> other = test ? bit_test_of(node.operands[1]) : std::nullopt;
    if (!test || !other) return std::nullopt;
    test->require(other->pattern);
    return test;
  }
  const std::optional<std::int64_t> wanted = formulas_.constant_of(node.operands[1]);
  if (node.op != Op::kEq || !wanted) return std::nullopt;
  const std::optional<Wiring> wiring = wiring_of(node.operands[0]);
  if (!wiring) return std::nullopt;
  BitTest test;
  for (unsigned bit = 0; bit < 64; ++bit) {
    const unsigned source = wiring->sources[bit];
    const std::uint64_t value = static_cast<std::uint64_t>(*wanted) >> bit & 1;
    if (source == Wiring::kConstant) {
      test.is_possible &= (wiring->constant >> bit & 1) == value;
    } else if (source < 64) {
      test.require({bit_at(source), value << source});
    } else {
      return std::nullopt;
    }
  }
  return test;
}

std::uint64_t Simplifier::support(Formula it, Formula input) {
  if (const auto known = supports_.find({it, input}); known != supports_.end())
    return known->second;
  std::uint64_t bits = 0;
  if (const std::optional<Wiring> wiring = wiring_of(it)) {
    for (const unsigned source : wiring->sources) {
      if (source / 64 == (input == word_ ? 0 : 1)) bits |= bit_at(source % 64);
    }
  } else {
    for (const Formula each : formulas_[it].inputs()) bits |= support(each, input);
  }
  return supports_[{it, input}] = bits;
}

Formula Simplifier::gather(std::uint64_t mask) {
  Wiring wiring{};
  wiring.sources.fill(Wiring::kConstant);
  for (unsigned to = 0; mask != 0; mask &= mask - 1) wiring.sources[to++] = std::countr_zero(mask);
  return formula_of(wiring);
}

/// The reverse of `gather`.
Formula Simplifier::scatter(std::uint64_t mask) {
  Wiring wiring{};
  wiring.sources.fill(Wiring::kConstant);
  for (unsigned from = 0; mask != 0; mask &= mask - 1)
    wiring.sources[std::countr_zero(mask)] = from++;
  return formula_of(wiring);
}

Formula Simplifier::has_bits(BitPattern pattern) {
  const Formula tested = formulas_.apply(Op::kAnd, word_, static_cast<std::int64_t>(pattern.mask));
  return formulas_.apply(Op::kEq, tested, static_cast<std::int64_t>(pattern.bits & pattern.mask));
}

}  // namespace tablewright::codec
