#include "records/provenance.h"

#include <algorithm>

#include "records/value_store.h"

namespace tablewright {

using StepKind = Step::Kind;

bool Setting::covers(std::optional<unsigned> bit) const {
  const auto holds_bit = [&](BitRange range) { return range.lsb <= *bit && *bit < range.end(); };
  return !bit || step->bits().empty() || std::ranges::any_of(step->bits(), holds_bit);
}

bool Setting::replaces_all() const {
  return step->kind == StepKind::kDeclare || (step->kind == StepKind::kLet && step->bits().empty());
}

std::vector<Setting> settings_of(const Record& record, Symbol field) {
  std::vector<Setting> settings;
  for (const Step* step : steps_in_order(record.history())) {
    if (step->kind == StepKind::kInherit) {
      const Class& parent = step->parent(record.store());
      if (!parent.layout().has(field)) continue;
      for (Setting& inherited : settings_of(parent, field)) {
        inherited.path.push_back(step);
        settings.push_back(std::move(inherited));
      }
    } else if (step->kind == StepKind::kEnclosingLets) {
      for (const Step* let : steps_in_order(step->lets())) {
        if (let->field() == field) settings.push_back({let, true, &record, {}});
      }
    } else if (step->is_defm()) {
      for (Setting& earlier : settings) earlier.path.push_back(step);
    } else if (step->field() == field) {
      settings.push_back({step, false, &record, {}});
    }
  }
  return settings;
}

Location where_given(const Record& record, std::string_view field) {
  const std::vector<Setting> settings = settings_of(record, record.store().symbols.find(field));
  if (settings.empty()) return record.where;
  const Setting& last = settings.back();
  Location where = last.step->where;
  if (!last.takes_arguments()) return where;
  for (const Step* step : last.path) {
    if (step->kind == Step::Kind::kInherit) where = step->where;
  }
  return where;
}

}  // namespace tablewright
