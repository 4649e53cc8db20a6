#include "model/instructions/instruction.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <array>

#include "model/field_key.h"
#include "model/instructions/constraints.h"

namespace tablewright {

std::string Instruction::qualified_name() const { return fmt::format("{}::{}", name_space, name); }

std::vector<const Record*> Instruction::implicit_defs() const {
  return record->get_records("Defs");
}

std::vector<const Record*> Instruction::implicit_uses() const {
  return record->get_records("Uses");
}

std::vector<const Record*> Instruction::predicates() const {
  return record->get_records("Predicates");
}

struct InstructionReader::State {
  explicit State(const RecordSet& records)
      : instruction_class(records.find_class("Instruction")),
        operand_reader(records),
        name_space(records, "Namespace"),
        assembly(records, "AsmString"),
        outputs(records, "OutOperandList"),
        inputs(records, "InOperandList"),
        constraints(records, "Constraints") {
    for (const InstructionFlagField& field : kInstructionFlagFields) {
      flag_keys.emplace_back(records, field.name);
    }
  }

  std::shared_ptr<const OperandList> operands_of(const Record& record) {
    // Equal values have equal handles, and most instructions have many siblings.
    const auto handle = [&](const FieldKey& key) { return key.find(record).handle().raw(); };
    std::shared_ptr<const OperandList>& known =
        operand_lists[{handle(outputs), handle(inputs), handle(constraints)}];
    if (!known) {
      OperandList list = operand_reader.read(record);
      apply_constraints(record, list);
      known = std::make_shared<const OperandList>(std::move(list));
    }
    return known;
  }

  void read_flags(Instruction& instruction) const {
    const Record& record = *instruction.record;
    for (std::size_t i = 0; i < flag_keys.size(); ++i) {
      const InstructionFlagField& field = kInstructionFlagFields[i];
      const std::optional<bool> bit =
          field.may_be_unset ? flag_keys[i].get_optional_bit(record) : flag_keys[i].get_bit(record);
      instruction.flags.set(field.flag, bit.value_or(false));
      instruction.unset_flags.set(field.flag, !bit);
    }
    using enum InstructionFlag;
    const bool is_predicable =
        instruction.has(kIsPredicable) ||
        std::ranges::any_of(instruction.operands->operands, &Operand::is_predicate);
    instruction.flags.set(kIsPredicable, is_predicable && !instruction.has(kIsUnpredicable));
  }

  const Class* instruction_class;
  OperandReader operand_reader;
  FieldKey name_space;
  FieldKey assembly;
  FieldKey outputs;
  FieldKey inputs;
  FieldKey constraints;
  /// In the order of `kInstructionFlagFields`.
  std::vector<FieldKey> flag_keys;
  absl::flat_hash_map<std::array<std::uint32_t, 3>, std::shared_ptr<const OperandList>>
      operand_lists;
};

InstructionReader::InstructionReader(const RecordSet& records)
    : state_(std::make_unique<State>(records)) {}

InstructionReader::~InstructionReader() = default;

bool InstructionReader::is_instruction(const Record& record) const {
  return record.is_a(state_->instruction_class);
}

Instruction InstructionReader::read(const Record& record) {
  Instruction instruction{.record = &record, .name = record.name()};
  instruction.operands = state_->operands_of(record);
  instruction.name_space = state_->name_space.get_string(record);
  instruction.assembly = state_->assembly.get_string(record);
  state_->read_flags(instruction);
  return instruction;
}

}  // namespace tablewright
