#include "emit/global_isel/table/rule_layout.h"

#include <algorithm>

#include "emit/global_isel/table/commands.h"
#include "model/instructions/instruction.h"

namespace tablewright::gisel {

using enum CheckKind;

RuleLayout::RuleLayout(const RuleBuilder& rule)
    : rule_(rule), rules_(rule.rules_), optimize_(rules_.options.optimize) {
  steps_.reserve(64);
  shareable_.reserve(32);
  if (!rule.features_.empty() || rule.mode_ != FeatureSets::kNoMode) {
    add(command::kFeatures, {rules_.steps.symbol(rules_.features.use(rule.features_, rule.mode_))});
  }
  steps_.insert(steps_.end(), rule.simple_predicates_.begin(), rule.simple_predicates_.end());
  add_instruction(rule.instructions_.front());
  limit_sharing();
  for (const RuleAction& action : rule.actions) {
    if (action.precondition != Step::kNone) steps_.push_back(action.precondition);
  }
  if (rule.instructions_.size() > 1) {
    add(command::kSafeToFold, {std::ssize(rule.instructions_) - 1});
  }
  if (optimize_) add_complex_patterns();
  add_actions();
}

void RuleLayout::add(const Command& command, std::initializer_list<Argument> arguments) {
  steps_.push_back(rules_.steps.make(command, arguments));
}

void RuleLayout::add_check(const Check& check, unsigned instruction) {
  if (instruction == 0 && check.kind != kDefinedBy) {
    if (check.needs_own_rule) first_unshareable_ = std::min(first_unshareable_, shareable_.size());
    shareable_.push_back({static_cast<std::uint32_t>(steps_.size()), check.step, check.kind});
  }
  if (check.kind == kRememberOperand) note_store(check.step);
  steps_.push_back(check.step);
}

void RuleLayout::note_store(Step store) {
  const auto slot = static_cast<std::size_t>(rules_.steps.argument(store, 2));
  if (slot >= stores_.size()) stores_.resize(slot + 1);
  overwrites_stores_ |= stores_[slot] != Step::kNone;
  stores_[slot] = store;
}

/// All predicates have the same few slots, so one further in may have taken this one's.
void RuleLayout::add_predicate_inputs(const InstructionMatch& instruction, Step predicate) {
  for (const auto& [reader, store] : instruction.predicate_inputs_) {
    if (reader != predicate || std::ranges::find(stores_, store) != stores_.end()) continue;
    note_store(store);
    steps_.push_back(store);
  }
}

void RuleLayout::add_instruction(const InstructionMatch& instruction) {
  const unsigned number = instruction.number();
  if (optimize_) {
    add_early_checks(instruction);
  } else {
    add_operand_count(instruction);
  }
  // A C++ predicate runs after the operands' checks, but is shared before them. Until its position
  // is known, its entry is only a placeholder.
  const std::size_t first_entry = shareable_.size();
  const auto checks = std::span(instruction.checks_).subspan(optimize_ ? 1 : 0);
  for (const Check& check : checks) {
    add_check(check, number);
    if (check.kind == kCodePredicate) steps_.pop_back();
  }
  for (const OperandMatch* operand : instruction.operands_) {
    if (!is_redundant(instruction, *operand)) add_operand(*operand);
  }
  for (std::size_t i = 0; i < checks.size(); ++i) {
    if (checks[i].kind != kCodePredicate) continue;
    add_predicate_inputs(instruction, checks[i].step);
    if (number == 0) shareable_[first_entry + i].position = steps_.size();
    steps_.push_back(checks[i].step);
  }
}

void RuleLayout::limit_sharing() {
  const auto end_at_first = [&](CheckKind kind) {
    shareable_.erase(std::ranges::find(shareable_, kind, &SharedCheck::kind), shareable_.end());
  };
  if (!stores_.empty()) end_at_first(kCodePredicate);
  // The next rule of a group would find the shared store overwritten.
  if (overwrites_stores_) end_at_first(kRememberOperand);
  shareable_.resize(std::min(shareable_.size(), first_unshareable_));
}

void RuleLayout::add_operand_count(const InstructionMatch& instruction) {
  if (!instruction.counts_operands_ || instruction.is_variadic() ||
      instruction.has(kOperandCount)) {
    return;
  }
  const Step step = rules_.steps.make(command::kOperandCount,
                                      {instruction.number(), std::ssize(instruction.operands_)});
  add_check({kOperandCount, step}, instruction.number());
  counts_root_operands_ |= instruction.number() == 0;
}

/// The bounds of a variadic operand come after the types of the operands before it. If the opcode
/// does not promise those operands, their types need the lower bound first.
void RuleLayout::add_lower_bound(const InstructionMatch& instruction) {
  const std::size_t promised = instruction.opcode_->operands->operands.size();
  const auto may_be_missing = [&](const OperandMatch* it) {
    return it->index() >= promised && (it->has(kType) || it->has(kIntrinsic));
  };
  if (std::ranges::none_of(instruction.operands_, may_be_missing)) return;
  add_check(*std::ranges::find(instruction.checks_, kOperandCount, &Check::kind),
            instruction.number());
}

void RuleLayout::add_early_checks(const InstructionMatch& instruction) {
  add_check(instruction.checks_.front(), instruction.number());
  // Otherwise the opcode settles the count.
  if (instruction.opcode_->operands->is_variadic) add_operand_count(instruction);
  if (instruction.has(kOperandCount)) add_lower_bound(instruction);
  for (const CheckKind kind : {kIntrinsic, kType}) {
    for (const OperandMatch* operand : instruction.operands_) {
      if (kind == kType && is_redundant(instruction, *operand)) continue;
      for (const Check& check : operand->checks_) {
        if (check.kind == kind) add_check(check, instruction.number());
      }
    }
  }
}

/// An inner instruction's only result was checked as the operand that led to it.
bool RuleLayout::is_redundant(const InstructionMatch& instruction,
                              const OperandMatch& operand) const {
  return optimize_ && instruction.number() != 0 && !instruction.has_several_results_ &&
         &operand == instruction.operands_.front();
}

void RuleLayout::add_operand(const OperandMatch& operand) {
  for (const Check& check : operand.checks_) {
    const bool is_moved =
        check.kind == kIntrinsic || check.kind == kType || check.kind == kComplexPattern;
    if (optimize_ && is_moved) continue;
    add_check(check, operand.instruction());
    if (check.kind == kDefinedBy) add_instruction(*operand.definer_);
  }
}

void RuleLayout::add_complex_patterns() {
  for (const InstructionMatch& instruction : rule_.instructions_) {
    for (const OperandMatch* operand : instruction.operands_) {
      for (const Check& check : operand->checks_) {
        if (check.kind == kComplexPattern) steps_.push_back(check.step);
      }
    }
  }
}

void RuleLayout::add_actions() {
  if (rule_.custom_action_ != Step::kNone) return steps_.push_back(rule_.custom_action_);
  for (const RuleAction& action : rule_.actions) {
    action.built != nullptr ? action.built->lay_out(steps_) : steps_.push_back(action.step);
  }
  if (rules_.options.coverage) add(command::kCoverage, {rule_.number()});
  add(rule_.erases_root_ && !rule_.mutates_root_ ? command::kEraseRootAndDone : command::kDone);
}

}  // namespace tablewright::gisel
