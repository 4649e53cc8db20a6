#include "latency/check/accesses.h"

#include <algorithm>

#include "latency/target_table.h"
#include "model/assembly/assembly_string.h"
#include "model/instructions/instruction.h"
#include "model/patterns/inferred_flags.h"
#include "model/registers/units.h"
#include "model/target.h"

namespace tablewright {
namespace {

constexpr char kNotInAddress = ' ';
/// For a slot of an address that has no shape.
constexpr char kAnyTerm = '?';

std::string with_letters(const OperandList& list, unsigned first_slot, std::string_view letters) {
  std::string address = std::string(first_slot, kNotInAddress).append(letters);
  address.resize(list.slots.size(), kNotInAddress);
  return address;
}

/// The slots within the last brackets or parentheses of the assembly string that hold any.
std::string bracketed_slots(const Instruction& instruction) {
  const std::string none(instruction.operands->slots.size(), kNotInAddress);
  std::string last = none;
  std::string open = none;
  for (const AssemblyPiece& piece : parse_assembly_string(instruction, 0)) {
    if (piece.kind != AssemblyPiece::Kind::kText) {
      open.replace(piece.first_slot, piece.slot_count, piece.slot_count, kAnyTerm);
      continue;
    }
    for (const char letter : piece.text) {
      if (letter == '[' || letter == '(') open = none;
      if ((letter == ']' || letter == ')') && open != none) last = open;
    }
  }
  return last;
}

std::string find_address(const Instruction& instruction, const TargetTable& table,
                         bool touches_memory) {
  const OperandList& list = *instruction.operands;
  for (const Operand& operand : list.operands) {
    for (const AddressShape& shape : table.address_shapes) {
      if (!shape.types.contains(operand.type->name())) continue;
      return with_letters(list, operand.first_slot, shape.slots);
    }
  }
  for (const Operand& operand : list.operands) {
    if (!operand.is_memory()) continue;
    return with_letters(list, operand.first_slot, std::string(operand.slot_count, kAnyTerm));
  }
  return touches_memory ? bracketed_slots(instruction) : with_letters(list, 0, "");
}

/// Whether the output in `slot` is the address's own register, moved on.
bool is_write_back(const OperandList& list, const std::string& address, unsigned slot) {
  for (unsigned input = 0; input < list.slots.size(); ++input) {
    if (address[input] != kNotInAddress && list.slots[input].tied_to == slot) return true;
  }
  return false;
}

std::vector<AddressTerm> place_of(const ConcreteInstruction& concrete, const std::string& address) {
  std::vector<AddressTerm> terms;
  for (unsigned slot = 0; slot < address.size(); ++slot) {
    if (address[slot] == kNotInAddress) continue;
    const OperandValue& value = concrete.operands[slot];
    if (value.kind == OperandValue::Kind::kRegister) {
      if (value.named_register != nullptr && !value.named_register->constant) {
        terms.push_back({.named = value.named_register});
      }
    } else if (value.immediate != (address[slot] == 's' ? 1 : 0)) {
      const Record* type = concrete.instruction->operands->slots[slot].type;
      terms.push_back({.number = value.immediate, .type = type});
    }
  }
  return terms;
}

}  // namespace

AccessReader::AccessReader(const Target& target, const TargetTable& table)
    : table_(table),
      registers_(target.part<Registers>()),
      units_(target.part<RegisterUnits>()),
      flags_(target.part<InferredFlags>()) {}

AccessReader::Opcode AccessReader::read_opcode(const Instruction& instruction) const {
  const auto is_among = [&](const std::vector<IdleRegisters>& rules, const Register& named) {
    return std::ranges::any_of(rules, [&](const IdleRegisters& rule) {
      return rule.registers.contains(named.name) && rule.instructions.contains(instruction.name);
    });
  };
  const auto carries_chain = [&](const Register& named) {
    return !named.constant && !is_among(table_.idle_registers, named);
  };
  Accesses implicit;
  for (const Record* record : instruction.implicit_uses()) {
    const Register& named = registers_.get(*record, *instruction.record);
    if (carries_chain(named)) implicit.at(Stage::kValue).reads |= units_.of(named.number);
  }
  for (const Record* record : instruction.implicit_defs()) {
    const Register& named = registers_.get(*record, *instruction.record);
    if (is_among(table_.unchanged_registers, named)) continue;
    if (carries_chain(named)) implicit.at(Stage::kValue).writes |= units_.of(named.number);
    implicit.changed |= units_.of(named.number);
  }

  const InstructionFlags flags = flags_.of(instruction);
  const bool may_load = flags.has(InstructionFlag::kMayLoad);
  const bool may_store = flags.has(InstructionFlag::kMayStore);
  if (!table_.address_arithmetic.contains(instruction.name)) {
    implicit.stores = may_store;
    implicit.loads =
        may_load && (!may_store || table_.read_modify_write.contains(instruction.name));
  }
  return {implicit, find_address(instruction, table_, may_load || may_store)};
}

Accesses AccessReader::read(const ConcreteInstruction& concrete) {
  const Instruction& instruction = *concrete.instruction;
  if (!opcodes_.contains(&instruction)) opcodes_.emplace(&instruction, read_opcode(instruction));
  const auto& [implicit, address] = opcodes_.at(&instruction);
  const OperandList& list = *instruction.operands;

  Accesses accesses = implicit;
  accesses.place = place_of(concrete, address);
  for (unsigned slot = 0; slot < concrete.operands.size(); ++slot) {
    const Register* named = concrete.operands[slot].named_register;
    if (named == nullptr || named->constant) continue;
    const BitSet& units = units_.of(named->number);
    const bool is_extra = slot >= list.slots.size();
    // A description may list the address of a store among the outputs, though it is only read.
    if (!is_extra && address[slot] != kNotInAddress) {
      accesses.at(Stage::kAddress).reads |= units;
    } else if (is_extra ? instruction.has(InstructionFlag::kVariadicOpsAreDefs)
                        : list.is_output(slot)) {
      const bool moves_address = is_write_back(list, address, slot);
      accesses.at(moves_address ? Stage::kAddress : Stage::kValue).writes |= units;
      accesses.changed |= units;
    } else {
      accesses.at(Stage::kValue).reads |= units;
    }
  }
  return accesses;
}

}  // namespace tablewright
