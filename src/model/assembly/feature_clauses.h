// LLVM's tables of aliases hold a condition on features as clauses that must all hold, each a
// choice among features and their absence. Any condition can be written so:
//
//     (any_of A, (not (any_of B, C)))    is    (A or not B) and (A or not C)
#pragma once

#include <compare>
#include <string_view>
#include <vector>

namespace tablewright {

struct Predicate;

struct FeatureClause {
  struct Term {
    bool is_negated;
    /// The name of the feature's record, and so of its enumerator.
    std::string_view feature;

    auto operator<=>(const Term&) const = default;
  };

  /// One of them must hold. They are in the order of the description.
  std::vector<Term> terms;
  /// Whether it was written as a choice, which may have only one term.
  bool is_choice;
};

/// None for a predicate that an assembler does not test. Throws a `Failure` at the predicate if
/// there would be too many.
std::vector<FeatureClause> clauses_of(const Predicate& predicate);

}  // namespace tablewright
