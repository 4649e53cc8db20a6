#include "latency/check/operand_check.h"

#include <fmt/format.h>

#include <algorithm>

#include "latency/target_table.h"
#include "model/instructions/instruction.h"
#include "model/registers/units.h"
#include "model/target.h"

namespace tablewright {
namespace {

bool are_equal(const OperandValue& a, const OperandValue& b) {
  return a.kind == b.kind && a.named_register == b.named_register && a.immediate == b.immediate;
}

SnippetFault fault_at(const Instruction& instruction, unsigned slot, SnippetFault::Kind kind,
                      std::string_view complaint) {
  const OperandList& list = *instruction.operands;
  return {kind, fmt::format("slot {} of {}, in ${}, {}", slot, instruction.name,
                            list.operands[list.slots[slot].operand].name, complaint)};
}

}  // namespace

OperandCheck::OperandCheck(const Target& target, const TargetTable& table)
    : table_(table), units_(target.part<RegisterUnits>()), reader_(target) {}

std::optional<SnippetFault> OperandCheck::check(const ConcreteInstruction& concrete) {
  using Kind = SnippetFault::Kind;
  const Instruction& instruction = *concrete.instruction;
  const OperandList& list = *instruction.operands;
  const std::size_t count = concrete.operands.size();
  if (count < list.slots.size() || (count > list.slots.size() && !list.is_variadic)) {
    return SnippetFault{Kind::kBadOperand, fmt::format("{} has {} slots, not {}", instruction.name,
                                                       list.slots.size(), count)};
  }
  for (unsigned slot = 0; slot < list.slots.size(); ++slot) {
    if (!admits(concrete, slot)) {
      return fault_at(instruction, slot, Kind::kBadOperand, "holds what its type does not allow");
    }
    const std::optional<unsigned> tied_to =
        has_rule(instruction, slot, &OperandRule::is_tied) ? 0 : list.slots[slot].tied_to;
    if (tied_to && !are_equal(concrete.operands[slot], concrete.operands[*tied_to])) {
      return fault_at(instruction, slot, Kind::kBrokenTie, "differs from the slot it is tied to");
    }
    if (list.slots[slot].is_early_clobber && clobbers_an_input(concrete, slot)) {
      return fault_at(instruction, slot, Kind::kClobberedInput,
                      "is written early, and overlaps an input");
    }
  }
  return std::nullopt;
}

const std::vector<SlotDomain>& OperandCheck::domains_of(const OperandList& list) {
  std::vector<SlotDomain>& domains = domains_[&list];
  while (domains.size() < list.slots.size()) domains.push_back(reader_.read(list, domains.size()));
  return domains;
}

bool OperandCheck::admits(const ConcreteInstruction& concrete, unsigned slot) {
  const SlotDomain& domain = domains_of(*concrete.instruction->operands)[slot];
  const OperandValue& value = concrete.operands[slot];
  if (value.kind != OperandValue::Kind::kRegister) {
    return value.kind == OperandValue::Kind::kImmediate && domain.takes_immediate;
  }
  if (value.named_register == nullptr) {
    return domain.may_be_empty || has_rule(*concrete.instruction, slot, &OperandRule::is_empty);
  }
  if (domain.register_class == nullptr) return domain.takes_register;
  return std::ranges::count(domain.members, value.named_register->number) > 0;
}

bool OperandCheck::has_rule(const Instruction& instruction, unsigned slot,
                            bool OperandRule::* kind) const {
  const OperandList& list = *instruction.operands;
  const Operand& operand = list.operands[list.slots[slot].operand];
  return std::ranges::any_of(table_.operand_rules, [&](const OperandRule& rule) {
    return rule.*kind && rule.instructions.contains(instruction.name) &&
           rule.types.contains(operand.type->name()) && rule.names.contains(operand.name);
  });
}

bool OperandCheck::clobbers_an_input(const ConcreteInstruction& concrete, unsigned output) const {
  const OperandList& list = *concrete.instruction->operands;
  const Register* written = concrete.operands[output].named_register;
  for (unsigned slot = 0; slot < list.slots.size(); ++slot) {
    if (list.is_output(slot) || list.slots[slot].tied_to == output) continue;
    const Register* read = concrete.operands[slot].named_register;
    if (written != nullptr && read != nullptr && units_.overlap(written->number, read->number)) {
      return true;
    }
  }
  return false;
}

}  // namespace tablewright
