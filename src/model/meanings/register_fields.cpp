#include "model/meanings/register_fields.h"

#include <algorithm>
#include <set>

#include "model/assembly/parser.h"
#include "model/instructions/instruction.h"
#include "model/registers/registers.h"
#include "model/registers/written_classes.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

/// Some targets renumber registers in C++, with no encoder method to show it.
std::uint64_t number_in_word(const Target& target, const Register& member,
                             std::string_view class_name) {
  const std::string_view name = target.part<TargetDefinition>().name;
  // NEON names a Q register by the first D register in it. MVE, whose classes are MQ*, does not.
  if (name == "ARM" && member.name.starts_with('Q') && !class_name.starts_with("MQ")) {
    return 2 * member.encoding;
  }
  // To VSX, the AltiVec registers are the upper half of 64.
  if (name == "PPC" && class_name == "VSRC" &&
      member.record->is_a(target.records().find_class("VR"))) {
    return member.encoding + 32;
  }
  if (name == "Lanai") return member.record->find("Num").as_number().value_or(0);
  // Bit 8 marks a vector or an accumulator register, for which `HWEncoding` has bits 10 and 11.
  if (name == "AMDGPU")
    return (member.encoding & 0xff) | ((member.encoding & 0xc00) != 0 ? 256 : 0);
  // These classes have r0 to r7 and r16 to r23, which are numbered without the gap.
  if (name == "Hexagon" &&
      (class_name == "GeneralSubRegs" || class_name == "GeneralDoubleLow8Regs")) {
    const std::uint64_t number = member.encoding < 16 ? member.encoding : member.encoding - 8;
    return class_name == "GeneralSubRegs" ? number : number / 2;
  }
  return member.encoding;
}

/// Hexagon's `.new` operand holds the distance to the instruction that writes the register.
bool is_new_value(const Instruction& instruction, unsigned slot) {
  const Record& record = *instruction.record;
  return record.find("isNewValue").as_number() == 1 &&
         record.find("opNewValue").as_number() == slot;
}

}  // namespace

std::vector<std::string_view> all_names_of(const Register& named) {
  std::vector<std::string_view> names = alternative_names(named);
  names.insert(names.begin(), {named.assembly_name, named.name});
  std::erase(names, "");
  return names;
}

std::string_view register_name(const Register& named) { return all_names_of(named).front(); }

RegisterField registers_by_number(const Target& target, const Record& register_class,
                                  const WideWord& kept, const HardwareMode* mode) {
  RegisterField result{&register_class, {}};
  std::vector<std::uint64_t> numbers;
  std::set<std::uint64_t> encodings;
  const auto& registers = target.part<Registers>();
  for (const RegisterNumber number : members_of(target, register_class, mode)) {
    const Register& member = registers[number];
    const Register* named = registers.find(*member.record);
    if (std::ranges::count(result.choices, named, &RegisterChoice::named) > 0) continue;
    result.choices.push_back({&member, named, static_cast<std::int64_t>(member.encoding), {}});
    numbers.push_back(number_in_word(target, member, register_class.name()));
    encodings.insert(member.encoding);
  }
  // Among ARM's pairs of D registers, q5 and the pair from d5 have one `HWEncoding`.
  const bool encodings_repeat = encodings.size() < numbers.size();

  // A field may keep only part of a number: RISC-V's x8 is 0 in a compressed instruction. Where
  // that makes two registers alike, the value means the lower.
  const std::uint64_t mask = kept.limb(0);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const auto hides = [&](std::uint64_t other) {
      return other < numbers[i] && ((other ^ numbers[i]) & mask) == 0;
    };
    RegisterChoice& choice = result.choices[i];
    if (encodings_repeat) choice.number = static_cast<std::int64_t>(numbers[i]);
    if (std::ranges::none_of(numbers, hides))
      choice.value = WideWord(kept.width(), numbers[i] & mask);
  }
  return result;
}

bool holds_operand_as_it_is(const Instruction& instruction, const WordField& field) {
  return field.slot && field.encoder.empty() && !is_new_value(instruction, *field.slot);
}

std::optional<RegisterField> register_field(const Target& target, const Instruction& instruction,
                                            const WordField& field, const HardwareMode* mode) {
  if (!field.slot || !holds_operand_as_it_is(instruction, field)) return std::nullopt;
  const Record* register_class =
      register_class_of(target, instruction.operands->slots[*field.slot].type);
  if (register_class == nullptr) return std::nullopt;
  return registers_by_number(target, *register_class, field.kept, mode);
}

}  // namespace tablewright
