#include "records/provenance.h"

#include <algorithm>

namespace tablewright {

using Kind = Step::Kind;

bool Setting::covers(std::optional<unsigned> bit) const {
  const auto holds_bit = [&](BitRange range) { return range.lsb <= *bit && *bit < range.end(); };
  return !bit || step->bits().empty() || std::ranges::any_of(step->bits(), holds_bit);
}

bool Setting::replaces_all() const {
  return step->kind == Kind::kDeclare || (step->kind == Kind::kLet && step->bits().empty());
}

std::vector<Setting> settings_of(const Record& record, Symbol field) {
  std::vector<Setting> settings;
  for (const Step* step : steps_in_order(record.history)) {
    if (step->kind == Kind::kInherit) {
      if (!step->parent->layout.has(field)) continue;
      for (Setting& inherited : settings_of(*step->parent, field)) {
        inherited.path.push_back(step);
        settings.push_back(std::move(inherited));
      }
    } else if (step->kind == Kind::kEnclosingLets) {
      for (const Step* let : steps_in_order(step->lets)) {
        if (let->field == field) settings.push_back({let, true, &record, {}});
      }
    } else if (step->kind == Kind::kDefm || step->kind == Kind::kUnlistedDefm) {
      for (Setting& earlier : settings) earlier.path.push_back(step);
    } else if (step->field == field) {
      settings.push_back({step, false, &record, {}});
    }
  }
  return settings;
}

}  // namespace tablewright
