#include "model/assembly/feature_clauses.h"

#include <algorithm>
#include <iterator>

#include "model/subtarget/features.h"
#include "records/record.h"

namespace tablewright {
namespace {

using Clauses = std::vector<FeatureClause>;

/// Each further choice multiplies the clauses, so a short condition could fill the memory.
constexpr std::size_t kMostClauses = 1024;

/// Holds if either side does: each clause of one is joined to each clause of the other.
Clauses either_of(const Clauses& left, const Clauses& right, const Record& predicate) {
  if (left.size() * right.size() > kMostClauses) {
    fail(predicate.error("feature-condition-too-large",
                         "a printed alias or a compression pattern cannot test '{}': as an "
                         "'all_of' of 'any_of's, its condition has more than {} of them",
                         predicate.name(), kMostClauses));
  }
  Clauses joined;
  for (const FeatureClause& one : left) {
    for (const FeatureClause& other : right) {
      std::ranges::copy(other.terms, std::back_inserter(joined.emplace_back(one).terms));
    }
  }
  return joined;
}

Clauses clauses_in(const FeatureCondition& condition, bool is_negated, const Record& predicate) {
  using enum FeatureCondition::Kind;
  if (condition.kind == kFeature) {
    return {{.terms = {{is_negated, condition.feature->record->name()}}, .is_choice = false}};
  }
  if (condition.kind == kNot) return clauses_in(condition.operands.front(), !is_negated, predicate);

  const bool is_choice = (condition.kind == kAnyOf) != is_negated;
  // A choice among nothing is false, and no clauses at all are true.
  Clauses clauses(is_choice ? 1 : 0, {.terms = {}, .is_choice = true});
  for (const FeatureCondition& operand : condition.operands) {
    Clauses more = clauses_in(operand, is_negated, predicate);
    if (is_choice) {
      clauses = either_of(clauses, more, predicate);
    } else {
      std::ranges::move(more, std::back_inserter(clauses));
    }
  }
  return clauses;
}

}  // namespace

std::vector<FeatureClause> clauses_of(const Predicate& predicate) {
  if (!predicate.condition) return {};
  return clauses_in(*predicate.condition, /*is_negated=*/false, *predicate.record);
}

}  // namespace tablewright
