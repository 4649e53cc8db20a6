#include "model/instructions/instruction_set.h"

#include <algorithm>
#include <utility>

#include "base/names.h"
#include "model/instructions/generic_opcodes.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

std::vector<Instruction> read_each(const RecordSet& records,
                                   std::span<const Record* const> defined) {
  std::vector<Instruction> instructions;
  instructions.reserve(defined.size());
  InstructionReader reader(records);
  Diagnostics faults;
  for (const Record* record : defined) {
    faults.attempt([&] { instructions.push_back(reader.read(*record)); });
    if (faults.is_full()) break;
  }
  faults.fail_on_errors();
  return instructions;
}

/// In no order that may show. Records are quickest to read as they lie in memory, but errors must
/// come in natural order of name, as the reference's do.
std::vector<Instruction> read_instructions(const RecordSet& records) {
  if (const Class* base = records.find_class("Instruction")) {
    try {
      return read_each(records, records.records_of(*base));
    } catch (const Failure&) {
      return read_each(records, records.derived_from(base));
    }
  }
  return read_each(records, records.derived_from("Instruction"));
}

/// Sorts beside the names, and moves each instruction once.
void add_by_name(std::vector<std::pair<std::string_view, Instruction*>>& named,
                 std::vector<Instruction>& instructions) {
  std::ranges::sort(named, {}, [](const auto& entry) { return entry.first; });
  for (const auto& [name, instruction] : named) instructions.push_back(std::move(*instruction));
}

}  // namespace

InstructionSet::InstructionSet(const Target& target) : records_(target.records()) {
  const Class* specialisation = records_.find_class("TargetSpecializedStandardPseudoInstruction");
  std::vector<Instruction> unordered = read_instructions(records_);
  std::vector<Instruction> generic;
  std::vector<std::pair<std::string_view, Instruction*>> pseudos;
  std::vector<std::pair<std::string_view, Instruction*>> real;
  for (Instruction& instruction : unordered) {
    if (instruction.record->is_a(specialisation)) {
      specialised_.push_back(std::move(instruction));
    } else if (instruction.is_generic()) {
      generic.push_back(std::move(instruction));
    } else {
      (instruction.is_pseudo() ? pseudos : real).emplace_back(instruction.name, &instruction);
    }
  }
  std::ranges::sort(specialised_, natural_less, &Instruction::name);

  add_generic(std::move(generic));
  generic_count_ = numbered_.size();
  pseudo_count_ = pseudos.size();
  numbered_.reserve(generic_count_ + pseudo_count_ + real.size());
  add_by_name(pseudos, numbered_);
  add_by_name(real, numbered_);

  by_record_.resize(records_.record_limit());
  for (unsigned opcode = 0; Instruction& instruction : numbered_) {
    instruction.opcode = opcode++;
    by_record_[instruction.record->index] = &instruction;
  }
  for (Instruction& instruction : specialised_) {
    const Record& replaced = instruction.record->get_record("Instruction");
    const Instruction* base = find(replaced);
    if (base == nullptr) {
      fail(instruction.record->error("specialises-nothing",
                                     "'{}' is a version of '{}', which has no opcode",
                                     instruction.name, replaced.name()));
    }
    instruction.opcode = base->opcode;
    by_record_[instruction.record->index] = &instruction;
  }
}

void InstructionSet::add_generic(std::vector<Instruction> generic) {
  if (generic.empty()) return;
  std::ranges::sort(generic, {}, [](const Instruction& it) { return it.record->id; });
  const Record& first = *generic.front().record;
  const std::string path = generic_opcode_path(records_, first);
  const std::optional<std::vector<std::string>> names = read_generic_opcodes(path);
  if (!names) return add_in_known_order(std::move(generic), path);
  for (const std::string& name : *names) {
    const auto found = std::ranges::find(generic, name, &Instruction::name);
    if (found == generic.end()) {
      fail(first.error("missing-generic-opcode",
                       "'{}' lists the generic instruction '{}', which the description lacks", path,
                       name));
    }
    numbered_.push_back(*found);
  }
}

void InstructionSet::add_in_known_order(std::vector<Instruction> generic, const std::string& list) {
  const std::vector<std::string_view> known = known_generic_opcodes();
  const auto place = [&](const Instruction& it) { return std::ranges::find(known, it.name); };
  std::ranges::stable_sort(generic, {}, place);
  if (const Instruction& last = generic.back(); place(last) == known.end()) {
    unknown_order_ = last.record->error(
        "no-generic-opcodes",
        "cannot read '{}', and only that can number the generic instruction '{}'", list, last.name);
  }
  numbered_ = std::move(generic);
}

const Instruction* InstructionSet::find(const Record& record) const {
  return by_record_[record.index];
}

const Instruction* InstructionSet::find(std::string_view name) const {
  const Record* record = records_.find_record(name);
  return record != nullptr ? find(*record) : nullptr;
}

const Instruction* InstructionSet::find_numbered(const Record& record) const {
  const Instruction* found = find(record);
  return found != nullptr && found == &numbered_[found->opcode] ? found : nullptr;
}

std::string_view InstructionSet::name_space() const {
  return generic_count_ < numbered_.size() ? numbered_[generic_count_].name_space : "";
}

void InstructionSet::require_generic_order() const {
  if (unknown_order_) fail(*unknown_order_);
}

}  // namespace tablewright
