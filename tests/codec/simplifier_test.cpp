// Rewriting a formula keeps its value.
#include "emit/codec/simplifier.h"

#include <gtest/gtest.h>

#include <array>
#include <random>

#include "emit/codec/conditions.h"

namespace tablewright::codec {
namespace {

class RandomFormulas : public testing::Test {
 protected:
  std::uint64_t below(std::uint64_t limit) { return random_() % limit; }
  std::uint64_t any_word() { return random_(); }

  Formula any_formula(unsigned depth) {
    if (depth == 0) return any_leaf();
    const Formula a = any_formula(depth - 1);
    switch (below(8)) {
      case 0:
        return formulas_.lookup(any_table(), formulas_.slice(a, 0, 1 + below(3)));
      case 1:
        return formulas_.index_of(any_table(), a);
      case 2:
        return formulas_.apply(Op::kSext, a, static_cast<std::int64_t>(1 + below(8)));
      case 3:
        return formulas_.both(any_test(depth - 1), formulas_.truth(a));
      default:
        constexpr std::array kOps{Op::kAdd, Op::kSub, Op::kMul, Op::kAnd, Op::kOr,
                                  Op::kXor, Op::kShl, Op::kShr, Op::kEq,  Op::kLt};
        const Op op = kOps[below(kOps.size())];
        return formulas_.apply(op, a, any_formula(below(depth)));
    }
  }

  Formula any_test(unsigned depth) {
    const Formula value = any_formula(depth);
    const Formula test = formulas_.apply(Op::kEq, value, static_cast<std::int64_t>(below(3)));
    return below(2) == 0 ? test : formulas_.is_zero(test);
  }

  meanings::Formulas& formulas() { return formulas_; }
  Simplifier& simplifier() { return simplifier_; }

 private:
  Formula any_leaf() {
    if (below(3) == 0) return formulas_.constant(static_cast<std::int64_t>(below(10)) - 1);
    const auto few = [&](unsigned limit) { return static_cast<std::uint16_t>(below(limit)); };
    const FieldRun run{few(10), few(3), static_cast<std::uint16_t>(1 + few(3))};
    return formulas_.gather({&run, 1});
  }

  /// Lines, spreads and truths are what may turn into arithmetic.
  meanings::FormulaTable any_table() {
    meanings::FormulaTable table(1 + below(8));
    const std::uint64_t kind = below(4);
    const std::uint64_t first = below(20) - 4;
    const std::uint64_t step = below(40) - 8;
    for (std::uint64_t i = 0; i < table.size(); ++i) {
      table[i] = std::array{first + step * i, first + expand(i, step), below(2), below(9)}[kind];
    }
    return table;
  }

  std::mt19937_64 random_{1};  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  meanings::Formulas formulas_;
  Simplifier simplifier_{formulas_};
};

TEST_F(RandomFormulas, KeepTheirValuesWhenSimplified) {
  unsigned changed = 0;
  for (unsigned turn = 0; turn < 10'000; ++turn) {
    const Formula before = any_formula(1 + turn % 4);
    const Formula after = simplifier().simplify(before);
    changed += formulas()[after].size < formulas()[before].size ? 1 : 0;
    for (int i = 0; i < 16; ++i) {
      const std::uint64_t word = any_word();
      const std::uint64_t masked = word & simplifier().support(after);
      ASSERT_EQ(formulas().evaluate(after, &masked), formulas().evaluate(before, &word)) << turn;
    }
  }
  EXPECT_GT(changed, 100);
}

TEST_F(RandomFormulas, KeepTheirTruthWhereTheFactsHold) {
  Conditions conditions(simplifier());
  for (unsigned turn = 0; turn < 2000; ++turn) {
    const Formula test = simplifier().simplify(any_test(turn % 4));
    const Formula known = simplifier().simplify(any_test(turn % 2));
    const Formula simpler = conditions.given(test, known);
    const std::vector<BitPattern> failures = conditions.failures_of(test);
    for (int i = 0; i < 64; ++i) {
      const std::uint64_t word = any_word();
      const auto holds = [&](Formula it) { return formulas().evaluate(it, &word) != 0; };
      const auto covers = [&](BitPattern it) { return it.covers(word); };
      ASSERT_TRUE(!holds(known) || holds(simpler) == holds(test)) << turn;
      ASSERT_TRUE(holds(test) || std::ranges::any_of(failures, covers)) << turn;
    }
  }
}

}  // namespace
}  // namespace tablewright::codec
