#include "model/registers/registers_by_mode.h"

#include <algorithm>

#include "model/registers/written_classes.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

RegisterByMode read_register_by_mode(const Target& target, const Record& record) {
  const auto& registers = target.part<Registers>();
  const auto& modes = target.part<HardwareModes>();
  const ByMode<RegisterNumber> choices(
      modes, record, [&](const Record& chosen) { return registers.get(chosen, record).number; });
  const Record& register_class = record.get_record("RegClass");
  for (const auto& [id, number] : choices.entries()) {
    const HardwareMode& mode = modes.all()[id];
    if (std::ranges::count(members_of(target, register_class, &mode), number) > 0) continue;
    fail(record.error("register-not-member", "in the mode '{}', '{}' is '{}', which is not in '{}'",
                      mode.name, record.name(), registers[number].name, register_class.name()));
  }
  return {&record,
          qualify(registers.scope(), fmt::format("RegisterByHwMode::get{}", record.name())),
          choices};
}

}  // namespace

RegistersByMode::RegistersByMode(const Target& target) {
  const RecordSet& records = target.records();
  for (const Record* record : records.derived_from(records.find_class("RegisterByHwMode"))) {
    registers_.push_back(read_register_by_mode(target, *record));
  }
}

const RegisterByMode* RegistersByMode::find(const Record& record) const {
  const auto found = std::ranges::find(registers_, &record, &RegisterByMode::record);
  return found != registers_.end() ? &*found : nullptr;
}

}  // namespace tablewright
