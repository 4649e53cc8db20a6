#include "model/assembly/feature_clauses.h"

#include "model/subtarget/features.h"
#include "records/record.h"

namespace tablewright {

FeatureClause::FeatureClause(const FeatureCondition& condition, const Record& predicate)
    : is_any(condition.kind == FeatureCondition::Kind::kAnyOf) {
  using enum FeatureCondition::Kind;
  const auto too_deep = [&] {
    return predicate.error("nested-feature-condition",
                           "a printed alias or a compression pattern cannot test '{}': its "
                           "condition must be one 'all_of' or 'any_of' of features, each with or "
                           "without 'not'",
                           predicate.name());
  };
  if (!is_any && condition.kind != kAllOf) fail(too_deep());
  for (const FeatureCondition& operand : condition.operands) {
    const bool is_negated = operand.kind == kNot;
    const FeatureCondition& tested = is_negated ? operand.operands.front() : operand;
    if (tested.kind != kFeature) fail(too_deep());
    terms.push_back({is_negated, tested.feature->record->name()});
  }
}

}  // namespace tablewright
