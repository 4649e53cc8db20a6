#include "model/registers/class_members.h"

#include <algorithm>

#include "model/instructions/operand_types.h"
#include "model/registers/written_classes.h"
#include "model/subtarget/hardware_modes.h"
#include "model/target.h"

namespace tablewright {

const Record* register_class_of(const Target& target, const Record* type) {
  using enum OperandTypes::Registers::Kind;
  if (type == nullptr) return nullptr;
  const auto [kind, record] = target.part<OperandTypes>().registers_of(*type);
  return kind == kClass || kind == kClassByMode ? record : nullptr;
}

std::vector<RegisterNumber> members_of(const Target& target, const Record& register_class,
                                       const HardwareMode* mode) {
  const auto& classes = target.part<WrittenClasses>();
  if (const ClassAsWritten* plain = classes.find(register_class)) return plain->orders.front();

  const std::vector<ModeChoice> choices = target.part<HardwareModes>().choices(register_class);
  const bool is_listed = std::ranges::count(choices, mode, &ModeChoice::mode) > 0;
  std::vector<RegisterNumber> members;
  BitSet seen;
  for (const ModeChoice& choice : choices) {
    if (mode != nullptr && !(is_listed ? choice.mode == mode : choice.mode->is_default())) continue;
    const ClassAsWritten* chosen = classes.find(*choice.object);
    if (chosen == nullptr) {
      fail(register_class.error("not-a-register-class", "'{}' chooses '{}', which is no class",
                                register_class.name(), choice.object->name()));
    }
    for (const RegisterNumber member : chosen->orders.front()) {
      if (!seen.contains(member)) members.push_back(member);
    }
    seen |= chosen->members;
  }
  return members;
}

bool can_stand_for(const ClassAsWritten& sub, const ClassAsWritten& super) {
  if (!super.members.includes(sub.members)) return false;
  const RegisterSize& has = sub.sizes[kDefaultMode];
  const RegisterSize& needs = super.sizes[kDefaultMode];
  return has.size >= needs.size && has.spill_size >= needs.spill_size &&
         needs.spill_alignment != 0 && has.spill_alignment % needs.spill_alignment == 0;
}

}  // namespace tablewright
