#include "model/scheduling/conditions.h"

#include <algorithm>

#include "model/scheduling/limits.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

using ConditionKind = SchedCondition::Kind;

/// `count` is of all parts read so far. Records are shared, so forty can stand for 2^40 parts.
SchedCondition read_at(std::size_t depth, std::size_t& count, const RecordSet& records,
                       const Record& record) {
  ++count;
  const auto is_a = [&](std::string_view name) { return record.is_a(records.find_class(name)); };
  if (is_a("MCSchedPredicate")) {
    const Record& subject = record.get_record("Pred");
    return {.kind = ConditionKind::kInstruction,
            .record = &record,
            .subject = &subject,
            .is_default = subject.is_a(records.find_class("MCTrue"))};
  }
  if (is_a("FeatureSchedPredicate")) {
    const Record& feature = record.get_record("Feature");
    if (!feature.is_a(records.find_class("SubtargetFeature"))) {
      fail(record.error("not-a-feature",
                        "'{}' tests '{}', which is not of class 'SubtargetFeature'", record.name(),
                        feature.name()));
    }
    return {ConditionKind::kFeature, &record, &feature};
  }
  if (!is_a("SchedPredicateCombiner")) {
    return {
        .kind = ConditionKind::kCode, .record = &record, .code = record.get_string("Predicate")};
  }

  const auto reject = [&](std::string_view problem) {
    fail(record.error("bad-sched-predicate", "'{}' {}", record.name(), problem));
  };
  const std::vector<const Record*> operands = record.get_records("Predicates");
  if (operands.empty()) reject("has no predicates to combine");
  if (depth == limits::kSchedNesting) reject("contains itself, or is nested too deep");
  SchedCondition combined{ConditionKind::kNot, &record};
  if (is_a("AllOfSchedPreds")) {
    combined.kind = ConditionKind::kAllOf;
  } else if (is_a("AnyOfSchedPreds")) {
    combined.kind = ConditionKind::kAnyOf;
  } else if (!is_a("NotSchedPred")) {
    reject("must be an 'AllOfSchedPreds', an 'AnyOfSchedPreds' or a 'NotSchedPred'");
  } else if (operands.size() > 1) {
    reject("can negate only one predicate");
  }
  for (const Record* it : operands) {
    if (count > limits::kSchedConditionParts) break;
    combined.operands.push_back(read_at(depth + 1, count, records, *it));
  }
  return combined;
}

}  // namespace

bool SchedCondition::has_feature() const {
  return kind == Kind::kFeature || std::ranges::any_of(operands, &SchedCondition::has_feature);
}

bool SchedCondition::has_code() const {
  return kind == ConditionKind::kCode || std::ranges::any_of(operands, &SchedCondition::has_code);
}

SchedCondition read_sched_condition(const RecordSet& records, const Record& predicate) {
  std::size_t count = 0;
  SchedCondition condition = read_at(0, count, records, predicate);
  if (count > limits::kSchedConditionParts) {
    fail(predicate.error("predicate-too-large", "written out, '{}' has more than {} parts",
                         predicate.name(), limits::kSchedConditionParts));
  }
  return condition;
}

std::vector<std::string_view> sched_condition_prologue(const RecordSet& records) {
  std::vector<std::string_view> statements;
  for (const Record* record : records.derived_from("PredicateProlog")) {
    statements.push_back(record->get_string("Code"));
  }
  return statements;
}

}  // namespace tablewright
