#include "emit/codec/conditions.h"

#include <bit>

namespace tablewright::codec {
namespace {

constexpr int kMostBitsTried = 12;

}  // namespace

void Conditions::add_clauses(Formula test, std::vector<Clause>& clauses) {
  const meanings::Formulas& formulas = simplifier_.formulas();
  const auto is_truth = [&](Formula it) { return formulas[it].ones <= 1; };
  const meanings::FormulaNode node = formulas[test];
  if (node.op == Op::kAnd && is_truth(node.operands[0]) && is_truth(node.operands[1])) {
    for (const Formula input : node.inputs()) add_clauses(input, clauses);
  } else if (test != Formula::kOne) {
    clauses.push_back({test, simplifier_.support(test)});
  }
}

std::vector<Conditions::Clause> Conditions::independent_clauses(Formula test) {
  std::vector<Clause> all;
  add_clauses(test, all);
  std::vector<Clause> joined;
  for (Clause clause : all) {
    std::erase_if(joined, [&](const Clause& other) {
      if ((other.bits & clause.bits) == 0) return false;
      clause = {simplifier_.formulas().both(other.test, clause.test), other.bits | clause.bits};
      return true;
    });
    joined.push_back(clause);
  }
  return joined;
}

/// `known` reads no other bits than the clause.
template <typename Visit>
void Conditions::try_all(const Clause& clause, Formula known, Visit visit) const {
  const meanings::Formulas& formulas = simplifier_.formulas();
  each_subset(clause.bits, [&](std::uint64_t word) {
    if (formulas.evaluate(known, &word) != 0)
      visit(word, formulas.evaluate(clause.test, &word) != 0);
  });
}

Conditions::Outcomes Conditions::outcomes_of(const Clause& clause, Formula known) const {
  Outcomes outcomes;
  try_all(clause, known, [&](std::uint64_t word, bool passes) {
    std::optional<BitPattern>& alike = passes ? outcomes.passed : outcomes.failed;
    const BitPattern own{clause.bits, word};
    alike = own.joined(alike.value_or(own));
  });
  return outcomes;
}

Formula Conditions::simplest(const Clause& clause, Formula known) {
  const auto [passed, failed] = outcomes_of(clause, known);
  if (!passed) return Formula::kZero;
  if (!failed) return Formula::kOne;
  bool passes_are_apart = true;
  bool failures_are_apart = true;
  try_all(clause, known, [&, passed = *passed, failed = *failed](std::uint64_t word, bool passes) {
    (passes ? failures_are_apart : passes_are_apart) &= !(passes ? failed : passed).covers(word);
  });
  if (passes_are_apart) return simplifier_.has_bits(*passed);
  return failures_are_apart ? simplifier_.formulas().is_zero(simplifier_.has_bits(*failed))
                            : clause.test;
}

Formula Conditions::about(Formula known, std::uint64_t bits) {
  std::vector<Clause> facts;
  add_clauses(known, facts);
  Formula relevant = Formula::kOne;
  for (const Clause& fact : facts) {
    if ((fact.bits & ~bits) == 0) relevant = simplifier_.formulas().both(relevant, fact.test);
  }
  return relevant;
}

Formula Conditions::given(Formula test, Formula known) {
  meanings::Formulas& formulas = simplifier_.formulas();
  Formula result = Formula::kOne;
  for (Clause clause : independent_clauses(test)) {
    if (std::popcount(clause.bits) <= kMostBitsTried) {
      const Formula relevant = about(known, clause.bits);
      const auto [entry, is_new] = simplest_.try_emplace({clause.test, relevant});
      if (is_new) entry->second = simplest(clause, relevant);
      clause.test = entry->second;
    }
    result = formulas.both(result, clause.test);
  }
  return simplifier_.simplify(result);
}

std::vector<BitPattern> Conditions::failures_of(Formula test) {
  std::vector<Clause> clauses;
  add_clauses(test, clauses);
  std::vector<BitPattern> patterns;
  for (const Clause& clause : clauses) {
    const std::optional<BitPattern> failed = std::popcount(clause.bits) <= kMostBitsTried
                                                 ? outcomes_of(clause, Formula::kOne).failed
                                                 : BitPattern();
    if (failed) patterns.push_back(*failed);
  }
  return patterns;
}

}  // namespace tablewright::codec
