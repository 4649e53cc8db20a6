// Folding must never change a formula's value.
#include "model/meanings/formula.h"

#include <gtest/gtest.h>

#include <bit>
#include <functional>
#include <random>

#include "model/meanings/extent.h"

namespace tablewright::meanings {
namespace {

using Function = std::function<std::uint64_t(std::uint64_t word)>;

/// A formula, and the same function worked out directly.
struct Twin {
  Formula formula;
  Function direct;
};

std::uint64_t directly(Op op, std::uint64_t a, std::uint64_t b) {
  const std::array<std::pair<Op, std::uint64_t>, 10> results{{
      {Op::kAdd, a + b},
      {Op::kSub, a - b},
      {Op::kMul, a * b},
      {Op::kAnd, a & b},
      {Op::kOr, a | b},
      {Op::kXor, a ^ b},
      {Op::kShl, a << (b & 63)},
      {Op::kShr, a >> (b & 63)},
      {Op::kEq, a == b ? 1 : 0},
      {Op::kLt, static_cast<std::int64_t>(a) < static_cast<std::int64_t>(b) ? 1 : 0},
  }};
  return std::ranges::find(results, op, [](const auto& it) { return it.first; })->second;
}

class TwinMaker {
 public:
  Twin make(unsigned depth) {
    if (depth == 0 || below(6) == 0) return below(2) == 0 ? constant() : bits();
    const Twin a = make(depth - 1);
    const Twin b = make(depth - 1);
    switch (below(8)) {
      case 0:
        return extended(a, 1 + below(8));
      case 1:
        return looked_up(a);
      case 2: {
        const Twin c = make(depth - 1);
        return {formulas.when(a.formula, b.formula, c.formula),
                [=](std::uint64_t it) { return a.direct(it) != 0 ? b.direct(it) : c.direct(it); }};
      }
      case 3:
        return {formulas.width(a.formula),
                [=](std::uint64_t it) { return std::bit_width(a.direct(it)); }};
      default:
        constexpr std::array kOps{Op::kAdd, Op::kSub, Op::kMul, Op::kAnd, Op::kOr,
                                  Op::kXor, Op::kShl, Op::kShr, Op::kEq,  Op::kLt};
        const Op op = kOps[below(kOps.size())];
        return {formulas.apply(op, a.formula, b.formula),
                [=](std::uint64_t it) { return directly(op, a.direct(it), b.direct(it)); }};
    }
  }

  Formulas formulas;

 private:
  unsigned below(unsigned limit) { return random_() % limit; }

  std::int64_t number() {
    constexpr auto kNumbers =
        std::to_array<std::int64_t>({0, 0, 1, 1, 2, 3, 7, 8, 63, 64, -1, -4, INT64_MIN});
    return kNumbers[below(kNumbers.size())];
  }

  Twin constant() {
    const std::int64_t value = number();
    return {formulas.constant(value), [=](std::uint64_t) { return value; }};
  }

  Twin bits() {
    const auto small = [&](unsigned limit) { return static_cast<std::uint16_t>(below(limit)); };
    const FieldRun run{small(4), small(2), static_cast<std::uint16_t>(1 + below(3))};
    return {formulas.gather({&run, 1}),
            [=](std::uint64_t it) { return (it >> run.at & ((1U << run.width) - 1)) << run.from; }};
  }

  Twin extended(const Twin& a, unsigned width) {
    const std::uint64_t sign = std::uint64_t{1} << (width - 1);
    return {formulas.apply(Op::kSext, a.formula, width),
            [=](std::uint64_t it) { return ((a.direct(it) & (2 * sign - 1)) ^ sign) - sign; }};
  }

  Twin looked_up(const Twin& index) {
    std::vector<std::int64_t> entries(1 + below(8));
    for (std::int64_t& entry : entries) entry = number();
    return {formulas.lookup({entries.begin(), entries.end()}, index.formula),
            [=](std::uint64_t it) {
              return entries[std::min<std::uint64_t>(index.direct(it), entries.size() - 1)];
            }};
  }

  std::mt19937 random_{1};  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
};

TEST(Formulas, KeepTheirValuesAndStayInTheirExtents) {
  TwinMaker maker;
  for (int round = 0; round < 3000; ++round) {
    const Twin twin = maker.make(4);
    const Extent extent = extent_of(maker.formulas, twin.formula, Formula::kOne);
    for (std::uint64_t word = 0; word < 64; ++word) {
      const std::int64_t value = maker.formulas.evaluate(twin.formula, &word);
      ASSERT_EQ(value, static_cast<std::int64_t>(twin.direct(word))) << round;
      ASSERT_EQ(value & ~maker.formulas[twin.formula].ones, 0) << round;
      ASSERT_TRUE(value >= extent.min && value <= extent.max) << round;
      ASSERT_EQ((static_cast<std::uint64_t>(value) - extent.min) % extent.step, 0) << round;
    }
  }
}

TEST(Formulas, GiveAWideFieldsExtentWithoutTryingItsBits) {
  Formulas formulas;
  const FieldRun run{40, 1, 39};
  const Formula bits = formulas.gather({&run, 1});
  const Formula value = formulas.apply(
      Op::kAdd, formulas.apply(Op::kMul, formulas.apply(Op::kSext, bits, 40), -2), 8);
  EXPECT_EQ(extent_of(formulas, value, Formula::kOne).text(),
            "-1099511627764 to 1099511627784 in steps of 4");
  EXPECT_FALSE(extent_of(formulas, value, formulas.truth(bits)).is_dense);
  const std::array<std::uint64_t, 2> word{UINT64_MAX, UINT64_MAX};
  EXPECT_EQ(formulas.evaluate(value, word.data()), 12);
}

}  // namespace
}  // namespace tablewright::meanings
