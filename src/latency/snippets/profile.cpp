#include "latency/snippets/profile.h"

#include <algorithm>
#include <array>
#include <utility>

#include "latency/target_table.h"
#include "model/assembly/assembly_string.h"
#include "model/instructions/instruction.h"
#include "model/instructions/instruction_records.h"
#include "model/instructions/instruction_set.h"
#include "model/instructions/operand_types.h"
#include "model/patterns/inferred_flags.h"
#include "model/record_queries.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

using enum InstructionFlag;
using Role = Cell::Role;

constexpr std::array kControlFlow{kIsBranch, kIsIndirectBranch, kIsCall, kIsReturn, kIsTrap};

std::optional<Address> address_with_shape(const OperandList& list, const TargetTable& table) {
  for (const Operand& operand : std::span(list.operands).subspan(list.output_count)) {
    for (const AddressShape& shape : table.address_shapes) {
      if (!shape.types.contains(operand.type->name())) continue;
      const std::size_t count = std::max<std::size_t>(operand.slot_count, shape.slots.size());
      const std::size_t left = list.slots.size() - operand.first_slot;
      return Address{operand.first_slot, static_cast<unsigned>(std::min(count, left)), shape.slots};
    }
  }
  return std::nullopt;
}

std::optional<Address> memory_operand(const OperandList& list) {
  for (const Operand& operand : std::span(list.operands).subspan(list.output_count)) {
    if (operand.is_memory()) {
      return Address{operand.first_slot, operand.slot_count};
    }
  }
  return std::nullopt;
}

/// The operands in "[$base, $offset]" or in "$offset($base)". Nothing if one is an output, or if
/// the brackets are within others, as the address could then be either.
std::optional<Address> bracketed_operands(const Instruction& instruction) {
  const std::vector<AssemblyPiece> pieces = parse_assembly_string(instruction, 0);
  const auto has_any = [&](std::size_t i, std::string_view characters) {
    return pieces[i].kind == AssemblyPiece::Kind::kText &&
           pieces[i].text.find_first_of(characters) != std::string::npos;
  };
  std::size_t open = pieces.size();
  while (open > 0 && !has_any(open - 1, "[(")) --open;
  if (open-- == 0) return std::nullopt;

  unsigned first = instruction.operands->slots.size();
  unsigned end = 0;
  const std::size_t start = open > 0 && pieces[open].text == "(" ? open - 1 : open;
  bool is_closed = false;
  for (std::size_t i = start; i < pieces.size(); ++i) {
    if (i > open && has_any(i, "])") && std::exchange(is_closed, true)) return std::nullopt;
    const AssemblyPiece& piece = pieces[i];
    if (is_closed || piece.kind != AssemblyPiece::Kind::kOperand || piece.slot_count == 0) continue;
    if (instruction.operands->is_output(piece.first_slot)) return std::nullopt;
    first = std::min(first, piece.first_slot);
    end = std::max(end, piece.first_slot + piece.slot_count);
  }
  return first < end ? std::optional(Address{first, end - first}) : std::nullopt;
}

/// By the rules at `TargetTable::address_shapes`. Throws a `Failure` at the instruction.
std::optional<Address> find_address(const Instruction& instruction, const TargetTable& table,
                                    bool touches_memory) {
  if (auto address = address_with_shape(*instruction.operands, table)) return address;
  if (auto address = memory_operand(*instruction.operands)) return address;
  return touches_memory ? bracketed_operands(instruction) : std::nullopt;
}

/// What `DefaultOps` gives the slot, if that is a number, no register or a constant one.
std::optional<OperandValue> default_of(const OperandList& list, unsigned slot,
                                       const Registers& registers) {
  const Operand& operand = list.operands[list.slots[slot].operand];
  if (!has_default(operand)) return {};
  const std::vector<ValueRef> values = default_values(operand);
  if (values.size() != operand.slot_count) return {};
  const ValueRef value = values[slot - operand.first_slot];
  if (const auto number = value.as_number()) return OperandValue::of_immediate(*number);
  const Record* record = value.as_record();
  if (record == nullptr) return {};
  const Register* named = registers.find(*record);
  if (named != nullptr ? !named->constant : !is_zero_reg(record)) return {};
  return OperandValue::of_register(named);
}

bool derives_from_any(const Record& record, const NameList& classes) {
  return !classes.empty() && std::ranges::any_of(record.superclasses(), [&](const Class* it) {
    return classes.contains(it->name());
  });
}

void give_address_roles(Profile& profile, const Address& address) {
  bool has_base = address.letters.find('b') != std::string_view::npos;
  for (unsigned slot = address.first_slot; address.contains(slot); ++slot) {
    Cell& cell = profile.cells[slot];
    const char letter = address.letter_of(slot);
    if (cell.pool == nullptr || (letter == '.' && !address.letters.empty())) continue;
    cell.role = letter == 'b' || !has_base ? Role::kBase : Role::kIndex;
    has_base = true;
    if (cell.is_optional) continue;
    std::vector<unsigned>& listed = profile.address_registers;
    listed.insert(cell.role == Role::kBase ? listed.begin() : listed.end(), slot);
  }
}

void list_slots(Profile& profile) {
  for (unsigned slot = 0; slot < profile.slot_count; ++slot) {
    const Cell& cell = profile.cells[slot];
    if (cell.pool == nullptr) continue;
    if (cell.pool->members.empty()) {
      if (!cell.is_optional) profile.refusal = Refusal::kNoRegisters;
    } else if (cell.is_output()) {
      profile.outputs.push_back(slot);
    } else if (cell.is_in_address()) {
      profile.address_inputs.push_back(slot);
    } else {
      profile.inputs.push_back(slot);
    }
  }
}

}  // namespace

bool Profile::is_write_back(unsigned cell) const {
  return std::ranges::any_of(
      cells, [&](const Cell& it) { return it.is_in_address() && it.tied_to == cell; });
}

Profiles::Profiles(const Target& target, const TargetTable& table, RegisterPools& pools)
    : table_(table),
      pools_(pools),
      registers_(target.part<Registers>()),
      flags_(target.part<InferredFlags>()),
      types_(target.part<OperandTypes>()),
      pointer_class_(target.records().find_record(table.pointer_class)),
      profiles_(target.part<InstructionSet>().all().size()) {
  for (const auto& [bits, types] : types_.memory_types_by_size()) {
    for (const Record* type : types) memory_bits_[type] = bits;
  }
}

const Profile& Profiles::of(const Instruction& instruction) {
  std::optional<Profile>& profile = profiles_[instruction.opcode];
  return profile ? *profile : profile.emplace(read(instruction));
}

Profile Profiles::read(const Instruction& instruction) {
  Profile profile{.instruction = &instruction, .flags = flags_.of(instruction)};
  profile.refusal = refusal_by_kind(profile);
  if (profile.refusal) return profile;

  const bool touches_memory = (profile.flags.has(kMayLoad) || profile.flags.has(kMayStore)) &&
                              !table_.address_arithmetic.contains(instruction.name);
  const std::optional<Address> address = find_address(instruction, table_, touches_memory);
  profile.needs_distinct_registers = table_.distinct_registers.contains(instruction.name);
  profile.slot_count = instruction.operands->slots.size();
  profile.cells.reserve(profile.slot_count + 2);
  for (unsigned slot = 0; slot < profile.slot_count; ++slot) {
    profile.cells.push_back(read_slot(instruction, slot, address.value_or(Address{})));
  }
  const bool uses_address = address && !table_.address_arithmetic.contains(instruction.name);
  if (uses_address) give_address_roles(profile, *address);
  list_slots(profile);
  if ((touches_memory || uses_address) && profile.address_registers.empty()) {
    profile.refusal = Refusal::kUnknownAddress;
  }
  add_implicit_cells(profile);
  profile.stack_growth =
      int{table_.pushes.contains(instruction.name)} - int{table_.pops.contains(instruction.name)};
  if (uses_address) settle_access(profile, *address);
  return profile;
}

std::optional<Refusal> Profiles::refusal_by_kind(const Profile& profile) const {
  const Instruction& instruction = *profile.instruction;
  const std::optional<x86::OpcodeNames> x86_opcode = x86::opcode_names_of(*instruction.record);
  if (instruction.is_pseudo() || instruction.is_generic() ||
      (x86_opcode && x86_opcode->is_pseudo()) || table_.pseudos.contains(instruction.name) ||
      derives_from_any(*instruction.record, table_.pseudo_classes)) {
    return Refusal::kPseudo;
  }
  if (std::ranges::any_of(kControlFlow, [&](auto flag) { return profile.flags.has(flag); })) {
    return Refusal::kControlFlow;
  }
  for (const Record* predicate : instruction.predicates()) {
    if (table_.false_predicates.contains(predicate->name())) return Refusal::kOtherMode;
  }
  if (table_.privileged.contains(instruction.name)) return Refusal::kPrivileged;
  if (table_.unsafe.contains(instruction.name)) return Refusal::kUnsafe;
  return std::nullopt;
}

Cell Profiles::read_slot(const Instruction& instruction, unsigned slot, const Address& address) {
  const OperandList& list = *instruction.operands;
  const OperandSlot& written = list.slots[slot];
  const char letter = address.letter_of(slot);
  Cell cell{.value = OperandValue::of_register(nullptr),
            .tied_to = written.tied_to,
            .role = list.is_output(slot) ? Role::kOutput : Role::kInput,
            // Where an address is only arithmetic, each path must have the same sum.
            .is_optional = letter == 'i' && !table_.address_arithmetic.contains(instruction.name),
            .is_early_clobber = written.is_early_clobber};
  if (letter == 's' || letter == 'd') cell.value = OperandValue::of_immediate(letter == 's');
  if (letter == 's' || letter == 'd' || letter == '-') return cell;

  using Kind = OperandTypes::Registers::Kind;
  const OperandTypes::Registers held =
      written.type != nullptr ? types_.registers_of(*written.type) : OperandTypes::Registers{};
  const bool has_class = held.kind == Kind::kClass || held.kind == Kind::kClassByMode;
  const Record* register_class = has_class ? held.record : nullptr;
  if (const OperandRule* rule = find_rule(instruction, slot, has_class)) {
    if (rule->is_empty) return cell;
    if (rule->is_tied) {
      cell.tied_to = 0;
      cell.pool = &pools_.of_class(register_class, nullptr);
    } else if (rule->registers.empty()) {
      cell.value = OperandValue::of_immediate(rule->immediate);
    } else {
      cell.pool = &pools_.of_class(register_class, &rule->registers);
    }
  } else if (const std::optional<OperandValue> usual = default_of(list, slot, registers_)) {
    cell.value = *usual;
  } else if (has_class) {
    cell.pool = &pools_.of_class(register_class, nullptr);
    cell.is_mask = table_.mask_types.contains(written.type->name());
  } else if (held.kind == Kind::kPointer) {
    // Unless the table names the class, no register is known to be in it.
    static const NameList kNone;
    cell.pool = &pools_.of_class(pointer_class_, pointer_class_ != nullptr ? nullptr : &kNone);
  } else {
    cell.value = OperandValue::of_immediate(address.contains(slot) ? 0 : table_.usual_immediate);
  }
  return cell;
}

const OperandRule* Profiles::find_rule(const Instruction& instruction, unsigned slot,
                                       bool has_class) const {
  const OperandSlot& part = instruction.operands->slots[slot];
  const Operand& operand = instruction.operands->operands[part.operand];
  const auto matches = [&](const OperandRule& rule) {
    if (has_class && rule.registers.empty() && !rule.is_empty && !rule.is_tied) return false;
    if (rule.part && *rule.part != slot - operand.first_slot) return false;
    return (rule.types.contains(operand.type->name()) ||
            (operand.has_parts && part.type != nullptr &&
             rule.types.contains(part.type->name()))) &&
           (rule.names.contains(operand.name) || rule.names.contains(part.name) ||
            rule.names.contains(part.member)) &&
           rule.instructions.contains(instruction.name);
  };
  const auto found = std::ranges::find_if(table_.operand_rules, matches);
  return found != table_.operand_rules.end() ? &*found : nullptr;
}

void Profiles::add_implicit_cells(Profile& profile) {
  const Instruction& instruction = *profile.instruction;
  const auto add = [&](Role role, const std::vector<const Record*>& listed, auto unlisted) {
    for (const Record* it : listed) {
      add_implicit(profile, registers_.get(*it, *instruction.record), role);
    }
    for (const UnlistedRegisters& rule : table_.unlisted_registers) {
      if (!rule.instructions.contains(instruction.name)) continue;
      for (const std::string_view name : rule.*unlisted) {
        const Register* named = registers_.find(name);
        if (named != nullptr && std::ranges::count(listed, named->record) == 0) {
          add_implicit(profile, *named, role);
        }
      }
    }
  };
  add(Role::kInput, instruction.implicit_uses(), &UnlistedRegisters::uses);
  add(Role::kOutput, instruction.implicit_defs(), &UnlistedRegisters::defs);
}

void Profiles::add_implicit(Profile& profile, const Register& named, Role role) {
  const Instruction& instruction = *profile.instruction;
  const bool is_reserved = pools_.is_reserved(named);
  if (pools_.is_forbidden(named) || (is_reserved && role == Role::kOutput)) {
    profile.refusal = Refusal::kReservedRegister;
  }
  const auto lists_it = [&](const IdleRegisters& it) {
    return it.registers.contains(named.name) && it.instructions.contains(instruction.name);
  };
  const bool is_idle =
      std::ranges::any_of(table_.idle_registers, lists_it) ||
      (role == Role::kOutput && std::ranges::any_of(table_.unchanged_registers, lists_it));
  if (!is_idle && !is_reserved && !named.constant) {
    (role == Role::kOutput ? profile.outputs : profile.inputs).push_back(profile.cells.size());
  }
  profile.cells.push_back({.pool = &pools_.of_register(named),
                           .role = role,
                           .is_flags = table_.flag_registers.contains(named.name)});
}

void Profiles::settle_access(Profile& profile, const Address& address) const {
  const Instruction& instruction = *profile.instruction;
  const bool loads = profile.flags.has(kMayLoad);
  const bool stores = profile.flags.has(kMayStore);
  if (loads && stores && table_.read_modify_write.contains(instruction.name)) {
    profile.access = Access::kReadModifyWrite;
  } else if (stores && (!loads || profile.outputs.empty())) {
    profile.access = Access::kStore;
  } else {
    profile.access = loads ? Access::kLoad : Access::kIdle;
  }

  const OperandList& list = *instruction.operands;
  profile.address_slot = address.first_slot;
  if (const std::size_t place = address.letters.find('d'); place < address.slot_count) {
    profile.displacement_slot = address.first_slot + place;
  }
  const auto bits = memory_bits_.find(list.operands[list.slots[address.first_slot].operand].type);
  if (bits != memory_bits_.end()) profile.memory_bits = bits->second;

  // A small number in the index keeps the address valid, but only a pointer does in the base.
  const auto is_optional = [&](unsigned slot) { return profile.cells[slot].is_optional; };
  if (std::ranges::any_of(profile.address_inputs, is_optional) &&
      !table_.pointer_loads.contains(instruction.name)) {
    std::erase_if(profile.address_inputs, [&](unsigned slot) {
      return profile.cells[slot].role == Role::kBase && !profile.cells[slot].tied_to;
    });
  }
}

}  // namespace tablewright
