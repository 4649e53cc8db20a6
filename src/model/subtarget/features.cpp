#include "model/subtarget/features.h"

#include <absl/strings/str_split.h>

#include <algorithm>
#include <string>

#include "base/limits.h"
#include "model/target.h"
#include "records/record_set.h"
#include "records/value_text.h"

namespace tablewright {
namespace {

using ConditionKind = FeatureCondition::Kind;

/// `context` is the kind of the node around it, which decides whether it needs parentheses.
std::string text_within(const FeatureCondition& condition, ConditionKind context) {
  if (condition.kind == ConditionKind::kFeature) return std::string(condition.feature->name);
  if (condition.kind == ConditionKind::kNot)
    return "not " + text_within(condition.operands[0], ConditionKind::kNot);
  if (condition.operands.size() == 1) return text_within(condition.operands[0], context);
  std::string text;
  for (const FeatureCondition& operand : condition.operands) {
    if (!text.empty()) text += condition.kind == ConditionKind::kAllOf ? " and " : " or ";
    text += text_within(operand, condition.kind);
  }
  return context == condition.kind || context == ConditionKind::kFeature ? text : "(" + text + ")";
}

void add_with_implied(const Feature& feature, FeatureSet& set) {
  if (set.test(feature.id)) return;
  set.set(feature.id);
  for (const Feature* implied : feature.implies) add_with_implied(*implied, set);
}

/// What a feature string such as "+wide,-tiny" asks for. Nothing if it names no known feature.
std::optional<FeatureCondition> condition_of(std::string_view text, const Features& features) {
  FeatureCondition all{ConditionKind::kAllOf};
  const std::vector<std::string> flags = absl::StrSplit(std::string(text), ',', absl::SkipEmpty());
  for (const std::string& flag : flags) {
    const Feature* feature = features.find(flag.substr(1));
    if (feature == nullptr) continue;
    const FeatureCondition is_on{ConditionKind::kFeature, feature};
    all.operands.push_back(
        flag[0] == '+' ? is_on : FeatureCondition{ConditionKind::kNot, nullptr, {is_on}});
  }
  return all.operands.empty() ? std::nullopt : std::optional(std::move(all));
}

/// Looks for features that meet some conditions, by deciding one feature at a time.
///
/// `on` always holds all that its members imply, and never meets `off`. Each feature is tried off
/// before on, so no subset of the first answer is an answer.
class FeatureSearch {
 public:
  explicit FeatureSearch(std::span<const Requirement> requirements) {
    for (const Requirement& requirement : requirements) {
      for (const Predicate* predicate : requirement.predicates) {
        if (predicate->condition) predicates_.push_back(predicate);
      }
    }
  }

  std::optional<FeatureSet> run(const FeatureSet& on, const FeatureSet& off) {
    const Feature* open = nullptr;
    for (const Predicate* predicate : predicates_) {
      const Verdict verdict = judge(*predicate->condition, on, off);
      if (verdict.is(false)) return std::nullopt;
      if (open == nullptr) open = verdict.waits_for;
    }
    if (open == nullptr) return on;
    if (++steps_ > limits::kFeatureSearchSteps) {
      const Record& first = *predicates_.front()->record;
      fail(
          first.error("feature-search-limit",
                      "cannot tell in {} steps which features meet '{}' and the predicates with it",
                      limits::kFeatureSearchSteps, first.name()));
    }
    FeatureSet without = off;
    without.set(open->id);
    if (std::optional<FeatureSet> found = run(on, without)) return found;
    return run(on | open->closure, off);
  }

 private:
  /// A truth value, unless it waits for a feature to be decided.
  struct Verdict {
    bool value = false;
    const Feature* waits_for = nullptr;

    bool is(bool expected) const { return waits_for == nullptr && value == expected; }
  };

  static Verdict judge(const FeatureCondition& condition, const FeatureSet& on,
                       const FeatureSet& off) {
    if (condition.kind == ConditionKind::kFeature) {
      if (on.test(condition.feature->id)) return {true};
      if ((condition.feature->closure & off).any()) return {false};
      return {.waits_for = condition.feature};
    }
    if (condition.kind == ConditionKind::kNot) {
      const Verdict inner = judge(condition.operands[0], on, off);
      return {!inner.value, inner.waits_for};
    }
    const bool decisive = condition.kind == ConditionKind::kAnyOf;
    Verdict result{!decisive};
    for (const FeatureCondition& operand : condition.operands) {
      const Verdict verdict = judge(operand, on, off);
      if (verdict.is(decisive)) return verdict;
      if (result.waits_for == nullptr) result.waits_for = verdict.waits_for;
    }
    return result;
  }

  std::vector<const Predicate*> predicates_;
  std::size_t steps_ = 0;
};

}  // namespace

bool FeatureCondition::holds(const FeatureSet& features) const {
  if (kind == ConditionKind::kFeature) return features.test(feature->id);
  if (kind == ConditionKind::kNot) return !operands[0].holds(features);
  const auto operand_holds = [&](const FeatureCondition& it) { return it.holds(features); };
  return kind == ConditionKind::kAllOf ? std::ranges::all_of(operands, operand_holds)
                                       : std::ranges::any_of(operands, operand_holds);
}

std::string FeatureCondition::text() const { return text_within(*this, ConditionKind::kFeature); }

std::vector<const FeatureCondition*> Requirement::conditions() const {
  std::vector<const FeatureCondition*> conditions;
  for (const Predicate* predicate : predicates) {
    if (predicate->condition) conditions.push_back(&*predicate->condition);
  }
  return conditions;
}

bool Requirement::holds(const FeatureSet& features) const {
  return std::ranges::all_of(predicates, [&](const Predicate* predicate) {
    return !predicate->condition || predicate->condition->holds(features);
  });
}

std::string Requirement::text() const {
  FeatureCondition all{ConditionKind::kAllOf};
  for (const FeatureCondition* condition : conditions()) all.operands.push_back(*condition);
  return all.text();
}

Features::Features(const Target& target) {
  const RecordSet& records = target.records();
  for (const Record* record : records.derived_from(records.find_class("SubtargetFeature"))) {
    features_.push_back(
        {static_cast<unsigned>(features_.size()), record, record->get_string("Name")});
  }
  for (const Feature& feature : features_) by_record_.emplace(feature.record, &feature);
  for (Feature& feature : features_) {
    for (const Record* implied : feature.record->get_records("Implies")) {
      if (const Feature* found = find(*implied)) feature.implies.push_back(found);
    }
  }
  for (Feature& feature : features_) {
    feature.closure = enable({});
    add_with_implied(feature, feature.closure);
  }

  for (const Record* record : records.derived_from(records.find_class("Predicate"))) {
    try {
      Predicate predicate{record, std::nullopt};
      if (record->get_bit("AssemblerMatcherPredicate")) {
        predicate.condition = read_condition(record->get("AssemblerCondDag"), *record);
      }
      predicates_.emplace(record, std::move(predicate));
    } catch (Failure& failure) {
      faults_.emplace(record, std::move(failure.diagnostic));
    }
  }
  // Before LLVM 22 a feature string turns a mode on, and the mode's `Predicates` only guard
  // patterns. Such a mode is its own predicate.
  for (const Record* mode : records.derived_from(records.find_class("HwMode"))) {
    if (const std::optional<std::string_view> text = feature_string_of(*mode)) {
      predicates_.emplace(mode, Predicate{mode, condition_of(*text, *this)});
    }
  }
}

std::optional<std::string_view> feature_string_of(const Record& mode) {
  // Where only a target's own class declares the field, it means nothing.
  const auto declares_it = [](const Class* base) {
    return base->name() == "HwMode" && base->find("Features").exists();
  };
  if (std::ranges::none_of(mode.superclasses(), declares_it)) return std::nullopt;
  return mode.get_optional_string("Features");
}

FeatureCondition Features::read_condition(ValueRef value, const Record& predicate) const {
  const auto fault = [&](std::string_view why) {
    return predicate.error("bad-feature-condition", "{} in the condition of '{}' {}",
                           brief_text(predicate.store(), value.handle()), predicate.name(), why);
  };
  const std::optional<Dag> dag = value.as_dag();
  if (!dag) {
    const Feature* feature = value.as_record() != nullptr ? find(*value.as_record()) : nullptr;
    if (feature == nullptr) fail(fault("is not of class 'SubtargetFeature'"));
    return {ConditionKind::kFeature, feature};
  }
  FeatureCondition condition{ConditionKind::kNot};
  if (dag->has_op("all_of") || dag->has_op("any_of")) {
    condition.kind = dag->has_op("all_of") ? ConditionKind::kAllOf : ConditionKind::kAnyOf;
    if (dag->size() == 0) fail(fault("needs at least one operand"));
  } else if (!dag->has_op("not")) {
    fail(fault("must start with 'all_of', 'any_of' or 'not'"));
  } else if (dag->size() != 1) {
    fail(fault("needs exactly one operand"));
  }
  for (std::size_t i = 0; i < dag->size(); ++i) {
    condition.operands.push_back(read_condition(dag->argument(i), predicate));
  }
  return condition;
}

const Feature* Features::find(std::string_view name) const {
  const auto found = std::ranges::find(features_, name, &Feature::name);
  return found != features_.end() ? &*found : nullptr;
}

const Feature* Features::find(const Record& record) const {
  const auto found = by_record_.find(&record);
  return found != by_record_.end() ? found->second : nullptr;
}

const Predicate& Features::predicate(const Record& record) const {
  if (const auto found = predicates_.find(&record); found != predicates_.end()) {
    return found->second;
  }
  if (const auto fault = faults_.find(&record); fault != faults_.end()) fail(fault->second);
  fail(record.error("not-a-predicate", "'{}' is not of class 'Predicate'", record.name()));
}

Requirement Features::requirement_of(const Record& record) const {
  if (const auto own = predicates_.find(&record); own != predicates_.end()) return {{&own->second}};
  Requirement requirement;
  for (const Record* listed : record.get_records("Predicates")) {
    requirement.predicates.push_back(&predicate(*listed));
  }
  return requirement;
}

FeatureSet Features::enable(std::span<const Feature* const> features) const {
  FeatureSet set(static_cast<unsigned>(features_.size()));
  for (const Feature* feature : features) add_with_implied(*feature, set);
  return set;
}

std::vector<const Feature*> Features::roots_of(const FeatureSet& features) const {
  std::vector<const Feature*> roots;
  for (const Feature& feature : features_) {
    const auto implies_it = [&](const Feature* root) { return root->closure.test(feature.id); };
    if (!features.test(feature.id) || std::ranges::any_of(roots, implies_it)) continue;
    std::erase_if(roots, [&](const Feature* root) { return feature.closure.test(root->id); });
    roots.push_back(&feature);
  }
  return roots;
}

std::optional<FeatureSet> Features::satisfy(std::span<const Requirement> requirements) const {
  return FeatureSearch(requirements).run(enable({}), enable({}));
}

AssemblerPredicates::AssemblerPredicates(const Target& target) {
  const RecordSet& records = target.records();
  const auto& features = target.part<Features>();
  for (const Record* record : records.derived_from(records.find_class("Predicate"))) {
    if (!record->get_bit("AssemblerMatcherPredicate")) continue;
    if (const std::optional<FeatureCondition>& condition = features.predicate(*record).condition) {
      const auto bit = static_cast<unsigned>(entries_.size());
      entries_.push_back({record, &*condition, bit});
      bits_.emplace(record, bit);
    }
  }
}

std::vector<const AssemblerPredicates::Entry*> AssemblerPredicates::required_by(
    const Record& record) const {
  std::vector<const Entry*> required;
  for (const Record* predicate : record.get_records("Predicates")) {
    if (const auto found = bits_.find(predicate); found != bits_.end()) {
      required.push_back(&entries_[found->second]);
    }
  }
  return required;
}

}  // namespace tablewright
