#include "emit/codec/operand_planner.h"

#include <algorithm>
#include <set>

#include "model/instructions/instruction.h"
#include "model/registers/written_classes.h"
#include "model/target.h"

namespace tablewright::codec {
namespace {

using meanings::FieldValue;
using ClassMembers = std::map<const Record*, std::vector<RegisterNumber>>;

/// Between the ids of two registers of one bank that have the same number, as SP and XZR have.
constexpr std::int64_t kIdStride = 0x10000;

/// The classes that overlap `first`, directly or by way of others. The one that names the bank
/// comes first: the largest, and then the one with the shortest name.
std::vector<const Record*> classes_of_bank(const Record& first, const ClassMembers& all) {
  std::vector<const Record*> found{&first};
  std::set<RegisterNumber> members;
  for (std::size_t done = 0; done < found.size(); ++done) {
    members.insert(all.at(found[done]).begin(), all.at(found[done]).end());
    for (const auto& [record, own] : all) {
      const auto is_member = [&](RegisterNumber it) { return members.contains(it); };
      if (std::ranges::count(found, record) == 0 && std::ranges::any_of(own, is_member)) {
        found.push_back(record);
      }
    }
  }
  std::ranges::sort(found, {}, [&](const Record* it) {
    return std::tuple(-std::ssize(all.at(it)), it->name().size(), it->name());
  });
  return found;
}

/// Gives each register of the classes its id.
Bank make_bank(std::span<const Record* const> classes, const ClassMembers& all,
               const Registers& registers, std::map<RegisterNumber, std::int64_t>& ids) {
  Bank bank{std::string(classes.front()->name()), {}};
  std::set<std::int64_t> taken;
  for (const Record* each : classes) {
    for (const RegisterNumber number : all.at(each)) {
      if (ids.contains(number)) continue;
      auto id = static_cast<std::int64_t>(registers[number].encoding % kIdStride);
      while (!taken.insert(id).second) id += kIdStride;
      ids[number] = id;
      bank.members.push_back({id, registers[number].name});
    }
  }
  std::ranges::sort(bank.members);
  return bank;
}

/// Itself, unless it is a tuple, or goes by the name of the first of its parts as RISC-V's pairs
/// do.
std::vector<RegisterNumber> parts_of(const Register& whole, const Registers& registers) {
  const bool is_group = whole.parts.size() > 1 &&
                        registers[whole.parts.front().number].assembly_name == whole.assembly_name;
  if (whole.tuples == nullptr && !is_group) return {whole.number};
  std::vector<RegisterNumber> all;
  for (const Register::Part& part : whole.parts) {
    std::ranges::copy(parts_of(registers[part.number], registers), std::back_inserter(all));
  }
  return all;
}

/// A packed operand's further registers are only read.
void set_access(const OperandList& list, unsigned slot, OperandType& type) {
  const bool is_output =
      list.is_output(slot) || list.operands[list.slots[slot].operand].is_optional_def;
  type.is_written = is_output || list.slots[slot].tied_to;
  type.is_read = !is_output || std::ranges::count(list.slots, slot, &OperandSlot::tied_to) > 0;
}

}  // namespace

std::vector<const FieldValue*> operand_values(const meanings::InstructionMeaning& meaning) {
  std::vector<const FieldValue*> values;
  for (const meanings::FieldMeaning& field : meaning.fields) {
    std::uint64_t covered = 0;
    for (const FieldValue& value : field.values) {
      const std::uint64_t own = value.field.kept.limb(0) << value.lsb;
      if ((own & covered) != 0) continue;
      covered |= own;
      values.push_back(&value);
    }
  }
  for (const FieldValue& value : meaning.implied) values.push_back(&value);
  std::ranges::stable_sort(values, {}, [](const FieldValue* it) { return it->field.slot; });
  return values;
}

OperandPlanner::OperandPlanner(meanings::Catalogue& catalogue)
    : catalogue_(catalogue), registers_(catalogue.target().part<Registers>()) {
  used_registers_.index_of(kNoRegister);
  list_of({});
}

PlannedOperand OperandPlanner::operand_for(const FieldValue& value,
                                           const meanings::InstructionMeaning& meaning) {
  const auto whole = std::ranges::find_if(meaning.fields, [&](const meanings::FieldMeaning& it) {
    return it.field.name == value.field.name;
  });
  const bool is_part = whole != meaning.fields.end() && !value.part.empty();
  PlannedOperand operand{std::string(value.field.name), {}};
  if (is_part && &value != &whole->values.front()) operand.name.append(".").append(value.part);
  if (value.field.runs.empty()) {
    operand.fixed = catalogue_.reader().formulas().constant_of(value.value);
  }

  using enum OperandType::Kind;
  if (value.registers != nullptr) {
    operand.type = {.kind = kRegister, .detail = class_of(*value.registers)};
    const auto is_register = [](const FieldValue& it) { return it.registers != nullptr; };
    if (!is_part || &value == &*std::ranges::find_if(whole->values, is_register)) {
      set_access(*meaning.instruction->operands, value.field.slot.value_or(0), operand.type);
    }
  } else if (value.origin) {
    operand.type = {.kind = kDistance, .detail = origins_.index_of(*value.origin)};
  } else if (value.names != nullptr) {
    operand.type = {.kind = kNamed, .detail = index_of(*value.names)};
  }
  return operand;
}

unsigned OperandPlanner::index_of(const meanings::NameTable& names) {
  const auto [entry, is_new] = name_indices_.try_emplace(&names);
  if (!is_new) return entry->second;
  NameList list{names.title(), {}};
  for (const auto& [value, name] : names.entries()) list.names.push_back({value, name});
  std::ranges::stable_sort(list.names, {}, &Named::value);
  return entry->second = name_lists_.index_of(list);
}

unsigned OperandPlanner::list_of(std::span<const RegisterNumber> numbers) {
  std::vector<unsigned> list;
  for (const RegisterNumber it : numbers) list.push_back(used_registers_.index_of(it));
  list.push_back(0);
  return register_lists_.place_of(list);
}

/// Fields of one class differ in how many of its registers they reach. They are one type unless
/// some number means two registers.
unsigned OperandPlanner::class_of(const RegisterField& field) {
  const auto [entry, is_new] = class_indices_.try_emplace(&field);
  if (!is_new) return entry->second;
  Class own{field.register_class};
  for (const RegisterChoice& choice : field.choices) {
    if (choice.value) own.members.try_emplace(choice.number, choice.member);
  }
  const auto agrees = [&](const Class& other) {
    return other.record == own.record && std::ranges::all_of(own.members, [&](const auto& it) {
             return !other.members.contains(it.first) || other.members.at(it.first) == it.second;
           });
  };
  entry->second = std::ranges::find_if(classes_, agrees) - classes_.begin();
  if (entry->second == classes_.size()) classes_.push_back({own.record});
  classes_[entry->second].members.merge(own.members);
  return entry->second;
}

/// Also those of instructions that are not chosen, so that a choice does not rename a type.
ClassMembers OperandPlanner::all_classes() const {
  const Target& target = catalogue_.target();
  ClassMembers all;
  const auto add = [&](const Record* record) {
    if (record == nullptr || all.contains(record)) return;
    all[record] = members_of(target, *record, catalogue_.reader().dags().features().mode());
  };
  for (const meanings::CatalogueEntry& entry : catalogue_.entries()) {
    for (const OperandSlot& slot : entry.described->instruction->operands->slots) {
      add(register_class_of(target, slot.type));
    }
  }
  for (const Class& each : classes_) {
    add(each.record);
    std::vector<RegisterNumber>& members = all[each.record];
    for (const auto& [number, member] : each.members) {
      if (member != nullptr && std::ranges::count(members, member->number) == 0) {
        members.push_back(member->number);
      }
    }
  }
  return all;
}

OperandTables OperandPlanner::finish() && {
  OperandTables tables;
  const ClassMembers all = all_classes();
  std::map<const Record*, unsigned> banks;
  std::map<RegisterNumber, std::int64_t> ids;
  for (const Class& each : classes_) {
    if (!banks.contains(each.record)) {
      const std::vector<const Record*> together = classes_of_bank(*each.record, all);
      for (const Record* record : together) banks[record] = tables.banks.size();
      tables.banks.push_back(make_bank(together, all, registers_, ids));
    }
    PlannedClass planned{std::string(each.record->name()), banks[each.record], {}};
    for (const auto& [number, member] : each.members) {
      planned.members.push_back(member != nullptr
                                    ? PlannedClass::Member{number, ids[member->number],
                                                           list_of(parts_of(*member, registers_))}
                                    : PlannedClass::Member{number, kNoRegisterId, 0});
    }
    tables.classes.push_back(std::move(planned));
  }

  const meanings::NameTable& texts = catalogue_.reader().dags().register_names();
  for (const RegisterNumber number : std::move(used_registers_).take()) {
    tables.registers.push_back(number != kNoRegister
                                   ? PlannedRegister{registers_[number].name, *texts.find(number)}
                                   : PlannedRegister{});
  }
  tables.register_lists = std::move(register_lists_).take();
  tables.origins = std::move(origins_).take();
  tables.name_lists = std::move(name_lists_).take();
  return tables;
}

}  // namespace tablewright::codec
