#include "emit/codec/operand_planner.h"

#include <algorithm>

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

/// Nothing for one of several registers in a packed operand, if the file does not say.
std::optional<unsigned> slot_of(const FieldValue& value, const meanings::FieldMeaning* whole,
                                const OperandList& list, const Target& target) {
  if (whole == nullptr || value.part.empty()) return value.field.slot;
  const Operand& operand = list.operands[list.slots[value.field.slot.value_or(0)].operand];
  if (value.own_slot && value.own_slot < operand.slot_count)
    return operand.first_slot + *value.own_slot;
  if (std::ranges::count_if(whole->values, &FieldValue::registers) > 1) return std::nullopt;
  for (unsigned slot = operand.first_slot; slot < operand.first_slot + operand.slot_count; ++slot) {
    if (register_class_of(target, list.slots[slot].type) != nullptr) return slot;
  }
  return value.field.slot;
}

/// It also stands for the slots that are tied to it, unless they have bits of their own.
void set_access(const meanings::InstructionMeaning& meaning, unsigned slot, OperandType& type) {
  const OperandList& list = *meaning.instruction->operands;
  type.is_read = false;
  for (unsigned other = 0; other < list.slots.size(); ++other) {
    const bool is_tied = list.slots[other].tied_to == slot || list.slots[slot].tied_to == other;
    const auto is_there = [&](const meanings::FieldMeaning& it) { return it.field.slot == other; };
    if (other != slot && (!is_tied || std::ranges::any_of(meaning.fields, is_there))) continue;
    const bool is_output =
        list.is_output(other) || list.operands[list.slots[other].operand].is_optional_def;
    (is_output ? type.is_written : type.is_read) = true;
  }
}

void correct_access(const meanings::Behaviour& behaviour, std::string_view name,
                    OperandType& type) {
  const auto is_in = [&](const auto& names) { return std::ranges::count(names, name) > 0; };
  if (!is_in(behaviour.sources) && !is_in(behaviour.results) && !is_in(behaviour.updates)) return;
  type.is_read = !is_in(behaviour.results);
  type.is_written = !is_in(behaviour.sources);
}

}  // namespace

std::vector<const FieldValue*> operand_values(const meanings::InstructionMeaning& meaning) {
  std::vector<const FieldValue*> values;
  for (const meanings::FieldMeaning& field : meaning.fields) {
    std::uint64_t covered = 0;
    for (const FieldValue& value : field.values) {
      const std::uint64_t own = value.field.kept.limb(0) << value.lsb;
      if ((own & ~covered) == 0) continue;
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
  used_registers_.add(kNoRegister);
  list_of({});
  for (const meanings::CatalogueEntry& entry : catalogue_.entries()) {
    for (const OperandSlot& slot : entry.described->instruction->operands->slots) {
      add_class(register_class_of(catalogue.target(), slot.type));
    }
  }
}

void OperandPlanner::add_class(const Record* record) {
  if (record == nullptr || all_classes_.contains(record)) return;
  const HardwareMode* mode = catalogue_.reader().dags().features().mode();
  const auto& members = all_classes_[record] = members_of(catalogue_.target(), *record, mode);
  in_some_class_.insert(members.begin(), members.end());
}

PlannedOperand OperandPlanner::operand_for(const FieldValue& value,
                                           const meanings::InstructionMeaning& meaning,
                                           const meanings::Behaviour& behaviour) {
  const auto is_alike = [&](const auto& it) { return it.field.name == value.field.name; };
  const auto found = std::ranges::find_if(meaning.fields, is_alike);
  const meanings::FieldMeaning* whole = found != meaning.fields.end() ? &*found : nullptr;
  PlannedOperand operand{std::string(value.field.name), {}};
  if (std::ranges::count_if(operand_values(meaning),
                            [&](const auto* it) { return is_alike(*it); }) > 1) {
    operand.name.append(".").append(value.part);
  }
  if (value.field.runs.empty()) {
    operand.fixed = catalogue_.reader().formulas().constant_of(value.value);
  }

  using enum OperandType::Kind;
  if (value.registers != nullptr) {
    operand.type = {.kind = kRegister, .detail = class_of(*value.registers)};
    if (const auto slot =
            slot_of(value, whole, *meaning.instruction->operands, catalogue_.target())) {
      set_access(meaning, *slot, operand.type);
    }
    correct_access(behaviour, operand.name, operand.type);
  } else if (value.origin) {
    operand.type = {.kind = kDistance, .detail = origins_.add(*value.origin)};
  } else if (value.names != nullptr) {
    operand.type = {.kind = kNamed, .detail = index_of(*value.names)};
    operand_name_lists_ = name_lists_.values().size();
  }
  return operand;
}

/// Itself, unless it is a tuple, or goes by the name of its first part as RISC-V's pairs do. Such a
/// pair may be filled up with a dummy, which no operand can be.
std::vector<RegisterNumber> OperandPlanner::parts_of(const Register& whole) const {
  const bool is_group = whole.parts.size() > 1 &&
                        registers_[whole.parts.front().number].assembly_name == whole.assembly_name;
  if (whole.tuples == nullptr && !is_group) return {whole.number};
  std::vector<RegisterNumber> all;
  for (const Register::Part& part : whole.parts) {
    for (const RegisterNumber it : parts_of(registers_[part.number])) {
      if (whole.tuples != nullptr || all.empty() || in_some_class_.contains(it)) all.push_back(it);
    }
  }
  return all;
}

std::pair<unsigned, Formula> OperandPlanner::list_unnamed(
    std::span<const meanings::UnnamedRegister> all, const Record& instruction) {
  constexpr std::ptrdiff_t kMostSpared = 64;
  meanings::Formulas& formulas = catalogue_.reader().formulas();
  std::vector<RegisterNumber> numbers;
  Formula spared = Formula::kZero;
  for (const auto& [whole, applies] : all) {
    for (const RegisterNumber part : parts_of(registers_[whole])) {
      if (applies != Formula::kOne && std::ssize(numbers) >= kMostSpared) {
        fail(instruction.error("too-large",
                               "only the first {} unnamed registers of '{}' may have a condition",
                               kMostSpared, instruction.name()));
      }
      spared =
          formulas.apply(Op::kOr, spared,
                         formulas.apply(Op::kShl, formulas.is_zero(applies), std::ssize(numbers)));
      numbers.push_back(part);
    }
  }
  return {list_of(numbers), spared};
}

unsigned OperandPlanner::index_of(const meanings::NameTable& names) {
  const auto [entry, is_new] = name_indices_.try_emplace(&names);
  if (!is_new) return entry->second;
  NameList list{names.title(), {}, names.has_fractions()};
  for (const auto& [value, name] : names.entries()) list.names.push_back({value, name});
  std::ranges::stable_sort(list.names, {}, &Named::value);
  return entry->second = name_lists_.add(list);
}

unsigned OperandPlanner::list_of(std::span<const RegisterNumber> numbers) {
  std::vector<unsigned> list;
  for (const RegisterNumber it : numbers) list.push_back(used_registers_.add(it));
  list.push_back(0);
  return register_lists_.add(list);
}

/// Fields of one class differ in how many of its registers they reach. They are one type unless
/// some number means two registers.
unsigned OperandPlanner::class_of(const RegisterField& field) {
  const auto [entry, is_new] = class_indices_.try_emplace(&field);
  if (!is_new) return entry->second;
  Class own{field.register_class};
  add_class(own.record);
  std::vector<RegisterNumber>& members = all_classes_[own.record];
  for (const RegisterChoice& choice : field.choices) {
    if (!choice.value) continue;
    own.members.try_emplace(choice.number, choice.member);
    // A `RegisterTable` may list others than the class has.
    if (choice.member != nullptr && std::ranges::count(members, choice.member->number) == 0) {
      members.push_back(choice.member->number);
    }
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

/// Gives each register of the classes its id.
Bank OperandPlanner::make_bank(std::span<const Record* const> classes,
                               std::map<RegisterNumber, std::int64_t>& ids) {
  Bank bank{std::string(classes.front()->name()), {}};
  const meanings::NameTable& texts = catalogue_.reader().dags().register_names();
  std::set<std::int64_t> taken;
  for (const Record* each : classes) {
    for (const RegisterNumber number : all_classes_.at(each)) {
      if (ids.contains(number)) continue;
      const Register& member = registers_[number];
      auto id = static_cast<std::int64_t>(member.encoding % kIdStride);
      while (!taken.insert(id).second) id += kIdStride;
      ids[number] = id;
      bank.members.push_back(
          {id, member.name, member.tuples == nullptr ? *texts.find(number) : ""});
    }
  }
  std::ranges::sort(bank.members);
  return bank;
}

OperandTables OperandPlanner::finish() && {
  OperandTables tables;
  std::map<const Record*, unsigned> banks;
  std::map<RegisterNumber, std::int64_t> ids;
  for (const Class& each : classes_) {
    if (!banks.contains(each.record)) {
      const std::vector<const Record*> together = classes_of_bank(*each.record, all_classes_);
      for (const Record* record : together) banks[record] = tables.banks.size();
      tables.banks.push_back(make_bank(together, ids));
    }
    PlannedClass planned{std::string(each.record->name()), banks[each.record], {}};
    for (const auto& [number, member] : each.members) {
      planned.members.push_back(
          member != nullptr
              ? PlannedClass::Member{number, ids[member->number], list_of(parts_of(*member))}
              : PlannedClass::Member{number, kNoRegisterId, 0});
    }
    tables.classes.push_back(std::move(planned));
  }

  const meanings::NameTable& texts = catalogue_.reader().dags().register_names();
  for (const RegisterNumber number : used_registers_.values()) {
    tables.registers.push_back(number != kNoRegister
                                   ? PlannedRegister{registers_[number].name, *texts.find(number)}
                                   : PlannedRegister{});
  }
  tables.register_lists = register_lists_.joined();
  tables.origins = origins_.values();
  tables.name_lists = name_lists_.values();
  tables.operand_name_lists = operand_name_lists_;
  return tables;
}

}  // namespace tablewright::codec
