// Printers and compressors test a subtarget's features directly, and understand only conditions of
// one level, such as `(any_of FeatureWide, (not FeatureTiny))`.
#pragma once

#include <compare>
#include <string_view>
#include <vector>

namespace tablewright {

struct FeatureCondition;
struct Record;

struct FeatureClause {
  struct Term {
    bool is_negated;
    /// The name of the feature's record, and so of its enumerator.
    std::string_view feature;

    auto operator<=>(const Term&) const = default;
  };

  /// Throws a `Failure` at `predicate` if its `condition` has another shape.
  FeatureClause(const FeatureCondition& condition, const Record& predicate);

  /// Whether one term is enough, or all must hold.
  bool is_any;
  /// As written.
  std::vector<Term> terms;
};

}  // namespace tablewright
