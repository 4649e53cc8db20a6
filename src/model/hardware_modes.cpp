#include "model/hardware_modes.h"

#include <algorithm>

#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {

std::vector<const Record*> HardwareMode::predicates() const {
  if (record == nullptr) return {};
  return record->get_records("Predicates");
}

HardwareModes::HardwareModes(const Target& target) : modes_{{0, "DefaultMode", nullptr}} {
  const RecordSet& records = target.records();
  for (const Record* record : records.derived_from(records.find_class("HwMode"))) {
    if (record->name() == modes_.front().name) {
      modes_.front().record = record;
    } else {
      modes_.push_back({static_cast<unsigned>(modes_.size()), record->name(), record});
    }
  }
}

std::vector<ModeChoice> HardwareModes::choices(const Record& selector) const {
  const std::vector<const Record*> modes = selector.get_records("Modes");
  const std::vector<const Record*> objects = selector.get_records("Objects");
  if (modes.size() != objects.size()) {
    fail(selector.error("mode-count", "'{}' needs one object for each mode, but has {} for {}",
                        selector.name(), objects.size(), modes.size()));
  }
  std::vector<ModeChoice> chosen;
  for (std::size_t i = 0; i < modes.size(); ++i) {
    const auto mode = std::ranges::find(modes_, modes[i], &HardwareMode::record);
    if (mode == modes_.end()) {
      fail(selector.error("not-a-mode", "'{}' in the modes of '{}' is not of class 'HwMode'",
                          modes[i]->name(), selector.name()));
    }
    chosen.push_back({&*mode, objects[i]});
  }
  return chosen;
}

std::vector<ModeChoice> HardwareModes::sorted_choices(const Record& selector) const {
  std::vector<ModeChoice> chosen = choices(selector);
  std::ranges::stable_sort(chosen, {}, [](const ModeChoice& choice) { return choice.mode->id; });
  const auto twice = std::ranges::adjacent_find(chosen, {}, &ModeChoice::mode);
  if (twice != chosen.end()) {
    fail(selector.error("repeated-mode", "mode '{}' is given both '{}' and '{}'", twice->mode->name,
                        twice[0].object->name(), twice[1].object->name()));
  }
  return chosen;
}

}  // namespace tablewright
