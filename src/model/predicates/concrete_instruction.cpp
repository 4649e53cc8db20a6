#include "model/predicates/concrete_instruction.h"

#include "model/instructions/operands.h"
#include "model/registers/written_classes.h"

namespace tablewright {

SlotDomain SlotDomainReader::read(const OperandList& list, unsigned slot) const {
  const Operand& operand = list.operands[list.slots[slot].operand];
  const Record* type = list.slots[slot].type;
  SlotDomain domain;
  if (type == nullptr) return domain;
  const std::string_view role = type->get_optional_string("OperandType").value_or("");
  domain.register_class = register_class_of(target_, type);
  if (domain.register_class != nullptr) {
    domain.members = members_of(target_, *domain.register_class);
    // AMDGPU's sources are register operands that take constants too.
    domain.takes_immediate = type != domain.register_class && role != "OPERAND_REGISTER";
    domain.may_be_empty = operand.has_parts;
  } else if (role == "OPERAND_IMMEDIATE" || role == "OPERAND_PCREL") {
    // ARM declares the flags register of a predicate as an immediate.
    domain.takes_register = domain.may_be_empty = operand.is_predicate;
  }
  return domain;
}

}  // namespace tablewright
