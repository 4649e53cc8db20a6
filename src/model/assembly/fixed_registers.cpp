#include "model/assembly/fixed_registers.h"

#include <algorithm>

#include "model/registers/registers_by_mode.h"
#include "model/registers/written_classes.h"
#include "model/target.h"

namespace tablewright {

bool is_fixed_register(const Target& target, const Record& record) {
  return target.part<Registers>().find(record) != nullptr ||
         target.part<RegistersByMode>().find(record) != nullptr;
}

bool always_holds(const Target& target, const Record& register_class, const Record& fixed) {
  const Register* plain = target.part<Registers>().find(fixed);
  const ClassAsWritten* written = target.part<WrittenClasses>().find(register_class);
  if (plain != nullptr && written != nullptr) return written->members.contains(plain->number);

  const ByMode<RegisterNumber> choices = plain != nullptr
                                             ? ByMode(plain->number)
                                             : target.part<RegistersByMode>().find(fixed)->choices;
  return std::ranges::all_of(target.part<HardwareModes>().all(), [&](const HardwareMode& mode) {
    const RegisterNumber* chosen = choices.find(mode.id);
    const std::vector<RegisterNumber> members = members_of(target, register_class, &mode);
    return chosen == nullptr || members.empty() || std::ranges::count(members, *chosen) > 0;
  });
}

}  // namespace tablewright
