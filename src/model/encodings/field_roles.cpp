#include "model/encodings/field_roles.h"

#include "model/encodings/encoding.h"
#include "model/instructions/instruction.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

bool names_whole(const EncodedField& field, const Operand& operand) {
  return field.name.substr(field.name.starts_with('$') ? 1 : 0) == operand.name;
}

/// As ARM's register lists: an untyped operand before `variable_ops`, whose method encodes all the
/// rest too. In a call, the rest are arguments and are not encoded.
bool stands_for_list(const Instruction& instruction, const EncodedField& field,
                     const Operand& operand) {
  const OperandList& list = *instruction.operands;
  return list.is_variadic && &operand == &list.operands.back() && !field.encoder.empty() &&
         !instruction.has(InstructionFlag::kIsCall) &&
         operand.type->get_optional_string("OperandType") == "OPERAND_UNKNOWN";
}

}  // namespace

const Record* type_of(const Instruction& instruction, const EncodedField& field) {
  if (!field.slot) return nullptr;
  const OperandSlot& slot = instruction.operands->slots[*field.slot];
  const Operand& operand = instruction.operands->operands[slot.operand];
  return names_whole(field, operand) ? operand.type : slot.type;
}

FieldRoles::FieldRoles(const Target& target)
    : operand_(target.records().find_class("Operand")),
      unknown_(target.records().find_class("unknown_class")) {}

FieldRole FieldRoles::of(const Instruction& instruction, const EncodedField& field) const {
  if (!field.slot) return FieldRole::kOther;
  const OperandSlot& slot = instruction.operands->slots[*field.slot];
  const Operand& operand = instruction.operands->operands[slot.operand];
  if (operand.is_predicate) return FieldRole::kPredicate;
  if (operand.is_optional_def || stands_for_list(instruction, field, operand)) {
    return FieldRole::kOther;
  }
  // Without a method to pack the parts, a field holds only its own slot.
  return of_type(field.encoder.empty() ? slot.type : type_of(instruction, field));
}

FieldRole FieldRoles::of_type(const Record* type) const {
  if (type == nullptr || type->is_a(unknown_)) return FieldRole::kOther;
  if (!type->is_a(operand_)) return FieldRole::kRegister;
  const std::optional<Dag> parts = type->find("MIOperandInfo").as_dag();
  if (!parts || parts->size() == 0) {
    const bool is_register = type->find("OperandType").as_string() == "OPERAND_REGISTER";
    return is_register ? FieldRole::kRegister : FieldRole::kImmediate;
  }
  const auto role_of_part = [&](std::size_t i) {
    const Record* part = parts->argument(i).as_record();
    // An immediate may list itself as its one part.
    return part == type ? FieldRole::kImmediate : of_type(part);
  };
  const FieldRole role = role_of_part(0);
  for (std::size_t i = 1; i < parts->size(); ++i) {
    if (role_of_part(i) != role) return FieldRole::kMixed;
  }
  return role;
}

}  // namespace tablewright
