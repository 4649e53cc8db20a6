#include "model/subtarget/feature_choice.h"

#include <algorithm>

#include "model/hardware_modes.h"
#include "model/target.h"

namespace tablewright {
namespace {

/// Whether each operand must be `wanted` for the whole to be so.
bool binds_all_operands(const FeatureCondition& condition, bool wanted) {
  return (condition.kind == FeatureCondition::Kind::kAllOf) == wanted ||
         condition.operands.size() == 1;
}

}  // namespace

FeatureChoice::FeatureChoice(const Target& target, const std::optional<FeatureSet>& all,
                             const HardwareMode* mode)
    : features_(&target.part<Features>()),
      is_complete_(all.has_value()),
      mode_(mode),
      present_(all.value_or(features_->enable({}))),
      absent_(all ? ~present_ : present_) {
  if (mode != nullptr) {
    settle_by_mode(target);
  } else if (is_complete_) {
    find_mode(target);
  }
}

bool FeatureChoice::has(std::string_view name) const {
  const Feature* feature = features_->find(name);
  return feature != nullptr && present_.test(feature->id);
}

bool FeatureChoice::lacks(std::string_view name) const {
  const Feature* feature = features_->find(name);
  return feature == nullptr || lacks(*feature);
}

bool FeatureChoice::allows(const Requirement& requirement) const {
  return std::ranges::all_of(requirement.predicates, [&](const Predicate* it) {
    return !it->condition || can_be(*it->condition, true);
  });
}

FeatureChoice FeatureChoice::assuming(std::string_view name, bool is_present) const {
  FeatureChoice copy = *this;
  if (!has(name) && !lacks(name)) {
    copy.settle({FeatureCondition::Kind::kFeature, features_->find(name)}, is_present);
  }
  return copy;
}

bool FeatureChoice::can_be(const FeatureCondition& condition, bool wanted) const {
  using enum FeatureCondition::Kind;
  if (condition.kind == kFeature) return !(wanted ? absent_ : present_).test(condition.feature->id);
  if (condition.kind == kNot) return can_be(condition.operands.front(), !wanted);
  const auto can = [&](const FeatureCondition& it) { return can_be(it, wanted); };
  return binds_all_operands(condition, wanted) ? std::ranges::all_of(condition.operands, can)
                                               : std::ranges::any_of(condition.operands, can);
}

void FeatureChoice::settle(const FeatureCondition& condition, bool wanted) {
  using enum FeatureCondition::Kind;
  if (condition.kind == kFeature) {
    present_.insert(condition.feature->id, 1, wanted ? 1 : 0);
    absent_.insert(condition.feature->id, 1, wanted ? 0 : 1);
  } else if (binds_all_operands(condition, wanted)) {
    for (const FeatureCondition& operand : condition.operands) {
      settle(operand, wanted != (condition.kind == kNot));
    }
  }
}

/// The default mode is the one that holds when no other does.
void FeatureChoice::settle_by_mode(const Target& target) {
  for (const HardwareMode& mode : target.part<HardwareModes>().all().subspan(1)) {
    const auto conditions = features_->requirement_of(*mode.record).conditions();
    const bool is_chosen = &mode == mode_;
    if (!is_chosen && (!mode_->is_default() || conditions.size() != 1)) continue;
    for (const FeatureCondition* condition : conditions) settle(*condition, is_chosen);
  }
}

/// A mode that only C++ turns on leaves the question open.
void FeatureChoice::find_mode(const Target& target) {
  const std::span<const HardwareMode> modes = target.part<HardwareModes>().all();
  mode_ = &modes.front();
  for (const HardwareMode& mode : modes.subspan(1)) {
    const Requirement requirement = features_->requirement_of(*mode.record);
    if (requirement.conditions().empty()) {
      mode_ = nullptr;
    } else if (allows(requirement)) {
      mode_ = &mode;
      return;
    }
  }
}

}  // namespace tablewright
