#include "model/predicates/slot_domains.h"

#include "model/hardware_modes.h"
#include "model/operands.h"
#include "model/target.h"

namespace tablewright {

SlotDomainReader::SlotDomainReader(const Target& target)
    : target_(target), registers_(target.part<Registers>()), sets_(target.records()) {
  registers_.add_expanders(sets_);
}

SlotDomain SlotDomainReader::read(const OperandList& list, unsigned slot) {
  const Operand& operand = list.operands[list.slots[slot].operand];
  const Record* type = list.slots[slot].type;
  SlotDomain domain;
  if (type == nullptr) return domain;
  const std::string_view role = type->get_optional_string("OperandType").value_or("");
  const bool is_wrapped = is_a(*type, "RegisterOperand");
  if (is_wrapped) type = &type->get_record("RegClass");
  if (is_a(*type, "RegisterClass") || is_a(*type, "RegClassByHwMode")) {
    domain.register_class = type;
    domain.members = members_of(*type);
    // AMDGPU's sources are register operands that take constants too.
    domain.takes_immediate = is_wrapped && role != "OPERAND_REGISTER";
    domain.may_be_empty = operand.has_parts;
  } else if (role == "OPERAND_IMMEDIATE" || role == "OPERAND_PCREL") {
    // ARM declares the flags register of a predicate as an immediate.
    domain.takes_register = domain.may_be_empty = operand.is_predicate;
  }
  return domain;
}

bool SlotDomainReader::is_a(const Record& record, std::string_view class_name) const {
  return record.is_a(target_.records().find_class(class_name));
}

std::vector<RegisterNumber> SlotDomainReader::members_of(const Record& register_class) {
  OrderedSet members;
  if (is_a(register_class, "RegClassByHwMode")) {
    for (const ModeChoice& choice : target_.part<HardwareModes>().choices(register_class)) {
      sets_.evaluate(*choice.object, members);
    }
  } else {
    sets_.evaluate(register_class, members);
  }
  return registers_.numbers_of(members.elements(), register_class);
}

}  // namespace tablewright
