#include "emit/global_isel/table/new_instruction.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "emit/global_isel/table/commands.h"
#include "emit/global_isel/table/rule.h"
#include "model/instructions/instruction.h"
#include "model/registers/indices.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright::gisel {
namespace {

/// C++ for the flags of a register operand.
struct RegisterStates {
  std::string_view def;
  std::string_view dead_def;
  std::string_view dead_implicit_def;
};

constexpr ByRelease<RegisterStates> kRegisterStates{
    {kLlvm22, {"RegState::Define", "RegState::Define | RegState::Dead", "RegState::Dead"}},
    {kNewestLlvm,
     {"static_cast<uint16_t>(RegState::Define)",
      "static_cast<uint16_t>(RegState::Define | RegState::Dead)",
      "static_cast<unsigned>(RegState::Dead)"}}};

/// An implicit register is not marked dead if any instruction that the rule builds reads it.
constexpr Releases kReadRegistersLive = until(kLlvm19);

Symbol flags_of(NewInstruction::Role role, RuleSet& rules) {
  using enum NewInstruction::Role;
  if (role == kUse) return rules.steps.symbol("0");
  const RegisterStates& states = kRegisterStates[rules.target.release()];
  return rules.mask(role == kDef ? states.def : states.dead_def);
}

const Command& command_for_immediate(std::int64_t value) {
  return std::in_range<std::int8_t>(value) ? command::kAddSmallImmediate : command::kAddImmediate;
}

}  // namespace

void NewInstruction::add(const Command& command, std::initializer_list<Argument> arguments) {
  operands_.push_back(rule_.steps().make(command, arguments));
}

const OperandMatch* NewInstruction::matched_operand(std::string_view name) {
  const OperandMatch* found = rule_.find_operand(name);
  if (found == nullptr) {
    rule_.refuse("unmatched-operand",
                 fmt::format("the new {} uses '${}', which is not an operand of any instruction "
                             "that the rule matches",
                             instruction_.name, name));
  }
  return found;
}

const InstructionMatch* NewInstruction::matched_instruction(std::string_view name) {
  const InstructionMatch* found = rule_.find_instruction(name);
  if (found == nullptr) {
    rule_.refuse("unmatched-operand",
                 fmt::format("the new {} needs '${}' to be an instruction that the rule matches, "
                             "such as a constant",
                             instruction_.name, name));
  }
  return found;
}

void NewInstruction::add_copy(const OperandMatch& operand, Symbol remark) {
  if (!operand.is_variadic() && number_ == 0 && operand.instruction() == 0) {
    return add(command::kCopyRootToRoot, {operand.index(), remark});
  }
  add(operand.is_variadic() ? command::kCopyRest : command::kCopy,
      {number_, operand.instruction(), operand.index(), remark});
}

void NewInstruction::copy(std::string_view operand) {
  const OperandMatch* from = matched_operand(operand);
  if (from == nullptr) return;
  if (from->instruction() == 0 && from->index() == operands_.size()) ++kept_in_place_;
  add_copy(*from, from->name());
}

void NewInstruction::copy_input_register(const OperandMatch& operand,
                                         const Record& physical_register) {
  add_copy(operand, rule_.steps().symbol(physical_register.name()));
}

void NewInstruction::copy_sub_register(std::string_view operand, const SubRegisterIndex& index) {
  if (const OperandMatch* from = matched_operand(operand)) {
    add(command::kCopySubRegister,
        {number_, from->instruction(), from->index(), index.number, from->name()});
  }
}

void NewInstruction::copy_or_zero(std::string_view operand, const Record& zero_register) {
  if (const OperandMatch* from = matched_operand(operand)) {
    add(command::kCopyOrZero, {number_, from->instruction(), from->index(),
                               rule_.rules_.name_of_register(zero_register), from->name()});
  }
}

void NewInstruction::render_operand(std::string_view function, std::string_view operand) {
  if (const OperandMatch* from = matched_operand(operand)) {
    add(command::kRenderOperand, {number_, from->instruction(), from->index(),
                                  rule_.steps().symbol("GICR_", function), from->name()});
  }
}

void NewInstruction::copy_constant(std::string_view instruction) {
  if (const InstructionMatch* from = matched_instruction(instruction)) {
    add(command::kCopyConstant, {number_, from->number(), from->name_});
  }
}

void NewInstruction::copy_float_constant(std::string_view instruction) {
  if (const InstructionMatch* from = matched_instruction(instruction)) {
    add(command::kCopyFloatConstant, {number_, from->number(), from->name_});
  }
}

void NewInstruction::render_instruction(std::string_view function, std::string_view instruction) {
  if (const InstructionMatch* from = matched_instruction(instruction)) {
    add(command::kRenderInstruction,
        {number_, from->number(), rule_.steps().symbol("GICR_", function), from->name_});
  }
}

void NewInstruction::render_complex(unsigned renderer, std::string_view name) {
  add(command::kRenderComplex, {number_, renderer, rule_.steps().symbol(name)});
}

void NewInstruction::render_complex_part(unsigned renderer, unsigned part, std::string_view name,
                                         const SubRegisterIndex* index) {
  const Symbol remark = rule_.steps().symbol(name);
  if (index == nullptr) return add(command::kRenderPart, {number_, renderer, part, remark});
  add(command::kRenderPartSubRegister, {number_, renderer, part, index->number, remark});
}

void NewInstruction::add_register(const Record& physical_register, Role role) {
  add(command::kAddRegister,
      {number_, rule_.rules_.name_of_register(physical_register), flags_of(role, rule_.rules_)});
}

void NewInstruction::add_temporary(Temporary temporary, Role role) {
  const auto which = static_cast<std::uint32_t>(temporary);
  if (role == Role::kUse) return add(command::kUseTemporary, {number_, which});
  add(command::kAddTemporary, {number_, which, flags_of(role, rule_.rules_)});
}

void NewInstruction::add_temporary_part(Temporary temporary, const SubRegisterIndex& index) {
  add(command::kAddTemporaryPart, {number_, static_cast<std::uint32_t>(temporary), 0,
                                   rule_.steps().symbol(index.enumerator())});
}

void NewInstruction::add_immediate(std::int64_t value) {
  add(command_for_immediate(value), {number_, value});
}

void NewInstruction::add_sub_register_index(const SubRegisterIndex& index) {
  add(command_for_immediate(index.number),
      {number_, index.number, rule_.steps().symbol(index.name)});
}

void NewInstruction::add_typed_immediate(const TypeChoice& type, std::int64_t value) {
  add(command::kAddTypedImmediate, {number_, rule_.rules_.argument_for(type), value});
}

void NewInstruction::add_intrinsic(const Intrinsic& intrinsic) {
  add(command::kAddIntrinsic, {number_, rule_.name_of(intrinsic)});
}

void NewInstruction::copy_flags(std::string_view instruction) {
  if (const InstructionMatch* from = matched_instruction(instruction)) {
    flags_.push_back(rule_.steps().make(command::kCopyFlags, {number_, from->number()}));
  }
}

void NewInstruction::change_flags(const Command& change, std::span<const std::string_view> flags) {
  if (flags.empty()) return;
  const Symbol mask = rule_.rules_.mask(fmt::format("{}", fmt::join(flags, " | ")));
  flags_.push_back(rule_.steps().make(change, {number_, mask}));
}

void NewInstruction::set_flags(std::span<const std::string_view> flags) {
  change_flags(command::kSetFlags, flags);
}

void NewInstruction::clear_flags(std::span<const std::string_view> flags) {
  change_flags(command::kClearFlags, flags);
}

void NewInstruction::reuse_root_if_possible() {
  const InstructionMatch& root = rule_.root();
  if (rule_.mutates_root_ || root.is_variadic()) return;
  reuses_root_ = kept_in_place_ == operands_.size() && kept_in_place_ == root.operands_.size();
  rule_.mutates_root_ = reuses_root_;
}

bool NewInstruction::is_dead(const Record* implicit_def) const {
  const auto reads_it = [&](const NewInstruction& it) {
    return std::ranges::count(it.instruction_.implicit_uses(), implicit_def) > 0;
  };
  return implicit_defs_are_dead_ && !(kReadRegistersLive.has(rule_.rules_.target.release()) &&
                                      std::ranges::any_of(rule_.new_instructions_, reads_it));
}

/// The root keeps its operands and its memory operands, and gains the implicit ones.
void NewInstruction::lay_out_reuse(StepList& steps) const {
  RuleSet& rules = rule_.rules_;
  steps.push_back(
      rules.steps.make(command::kChangeOpcode, {number_, 0, rules.name_of(instruction_)}));
  const std::string_view dead = kRegisterStates[rules.target.release()].dead_implicit_def;
  for (const Record* def : instruction_.implicit_defs()) {
    const Symbol state = rules.steps.symbol(is_dead(def) ? dead : "0");
    steps.push_back(
        rules.steps.make(command::kAddImplicitDef, {number_, rules.name_of_register(*def), state}));
  }
  for (const Record* use : instruction_.implicit_uses()) {
    steps.push_back(
        rules.steps.make(command::kAddImplicitUse, {number_, rules.name_of_register(*use)}));
  }
}

void NewInstruction::lay_out_anew(StepList& steps) const {
  RuleSet& rules = rule_.rules_;
  const Symbol opcode = rules.name_of(instruction_);
  steps.push_back(number_ == 0 ? rules.steps.make(command::kBuildRoot, {opcode})
                               : rules.steps.make(command::kBuild, {number_, opcode}));
  steps.insert(steps.end(), operands_.begin(), operands_.end());
  for (int i = 0; const Record* def : instruction_.implicit_defs()) {
    if (is_dead(def)) {
      steps.push_back(
          rules.steps.make(command::kKillImplicitDef, {number_, i, rules.name_of_register(*def)}));
    }
    ++i;
  }
  if (accesses_memory_) {
    absl::InlinedVector<Argument, 8> arguments{number_, std::ssize(rule_.instructions_)};
    for (const InstructionMatch& matched : rule_.instructions_) {
      arguments.emplace_back(matched.number());
    }
    steps.push_back(rules.steps.make(command::kMergeMemory, arguments));
  }
}

void NewInstruction::lay_out(StepList& steps) const {
  reuses_root_ ? lay_out_reuse(steps) : lay_out_anew(steps);
  steps.insert(steps.end(), flags_.begin(), flags_.end());
}

}  // namespace tablewright::gisel
