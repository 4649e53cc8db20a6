#include "emit/global_isel/table/rule.h"

#include <algorithm>

#include "emit/global_isel/table/commands.h"
#include "emit/global_isel/table/rule_layout.h"
#include "model/instructions/instruction.h"
#include "model/ir/intrinsics.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright::gisel {

RuleBuilder::RuleBuilder(RuleSet& rules, const Record& source, std::string_view root_name)
    : rules_(rules), rule_{.source = &source, .number = rules.next_number_++} {
  instructions_.emplace_back(*this, 0, steps().symbol(root_name), true);
}

void RuleBuilder::describe(std::string_view text) { rule_.description = steps().symbol(text); }

void RuleBuilder::require_feature(const Record& predicate) {
  if (rules_.features.declare(predicate)) features_.push_back(&predicate);
}

void RuleBuilder::require_mode(std::string_view condition) {
  mode_ = rules_.features.declare_mode(condition);
}

void RuleBuilder::require_simple_predicate(std::string_view enumerator) {
  simple_predicates_.push_back(
      steps().make(command::kSimplePredicate, {steps().symbol(enumerator)}));
}

InstructionMatch* RuleBuilder::find_instruction(std::string_view name) {
  for (InstructionMatch& instruction : instructions_) {
    if (steps().text(instruction.name_) == name) return &instruction;
  }
  return nullptr;
}

OperandMatch* RuleBuilder::find_operand(std::string_view name) {
  for (OperandMatch* operand : named_operands_) {
    if (steps().text(operand->name()) == name) return operand;
  }
  return nullptr;
}

const OperandMatch* RuleBuilder::find_input_register(const Record& physical_register) const {
  for (const auto& [record, operand] : input_registers_) {
    if (record == &physical_register) return operand;
  }
  return nullptr;
}

std::vector<const Record*> RuleBuilder::input_registers() const {
  std::vector<const Record*> records;
  for (const auto& [record, operand] : input_registers_) records.push_back(record);
  return records;
}

NewInstruction& RuleBuilder::new_instruction(const Instruction& instruction, bool accesses_memory) {
  fit(&FieldWidths::rule_word, instruction.opcode, "new opcode");
  return new_instructions_.emplace_back(*this, new_instructions_.size(), instruction,
                                        accesses_memory);
}

RuleAction RuleBuilder::make_temporary(Temporary temporary, const TypeChoice& type) {
  return {steps().make(command::kMakeTemporary,
                       {static_cast<std::uint32_t>(temporary), rules_.argument_for(type)})};
}

RuleAction RuleBuilder::build_constant(Temporary temporary, std::int64_t value) {
  return {steps().make(command::kBuildConstant, {static_cast<std::uint32_t>(temporary), value})};
}

RuleAction RuleBuilder::constrain_operands(const NewInstruction& instruction) {
  if (instruction.number() == 0) return {steps().make(command::kConstrainRoot, {})};
  return {steps().make(command::kConstrain, {instruction.number()})};
}

RuleAction RuleBuilder::constrain_operand(const NewInstruction& instruction, unsigned operand,
                                          const RegisterClass& to) {
  return {steps().make(command::kConstrainOperand,
                       {instruction.number(), operand, rules_.name_of(to)})};
}

RuleAction RuleBuilder::replace_register(const OperandMatch& old, const OperandMatch& with) {
  const std::initializer_list<Argument> both{old.instruction(), old.index(), with.instruction(),
                                             with.index()};
  return {steps().make(command::kReplace, both), steps().make(command::kCanReplace, both)};
}

RuleAction RuleBuilder::replace_register(const OperandMatch& old, Temporary with) {
  return {steps().make(command::kReplaceByTemporary,
                       {old.instruction(), old.index(), static_cast<std::uint32_t>(with)})};
}

void RuleBuilder::set_custom_action(std::string_view enumerator) {
  custom_action_ = steps().make(command::kCustomActionAndDone, {steps().symbol(enumerator)});
}

void RuleBuilder::refuse(std::string_view code, std::string message) {
  if (!fault_) fault_.emplace(code, std::move(message));
}

Symbol RuleBuilder::name_of(const Intrinsic& intrinsic) {
  const unsigned number = rules_.target.part<IntrinsicNumbers>().number_of(*intrinsic.name.record);
  fit(&FieldWidths::rule_word, number, "intrinsic's number");
  return steps().symbol("Intrinsic::", intrinsic.name.enumerator);
}

void RuleBuilder::finish() {
  const auto renderers = std::ranges::count_if(
      operands_, [](const OperandMatch& each) { return each.has(CheckKind::kComplexPattern); });
  fit(&FieldWidths::rule_word, renderers, "number of complex patterns");
  fit(&FieldWidths::rule_byte, std::ssize(instructions_), "number of matched instructions");
  if (excess_) excess_->width->fit(excess_->value, *rule_.source, excess_->what);
  for (const InstructionMatch& instruction : instructions_) {
    if (instruction.opcode_ != nullptr) continue;
    refuse("unmatched-instruction",
           fmt::format("this rule reaches '${}' twice, and a match table can reach an instruction "
                       "through only one of its results",
                       steps().text(instruction.name_)));
  }
  if (fault_) fail(rule_.source->error(fault_->first, "{}", fault_->second));

  const RuleLayout layout(*this);
  rule_.steps = rules_.arena_.copy(layout.steps());
  rule_.shareable = rules_.arena_.copy(layout.shareable());
  rule_.shape = &rules_.shapes_.of(root());
  rule_.counts_operands = layout.counts_root_operands();
  rules_.rules_.push_back(rule_);
  rules_.renderer_count_ = std::max(rules_.renderer_count_, static_cast<unsigned>(renderers));
}

}  // namespace tablewright::gisel
