// Turns a rule's tree of matches and its actions into one list of steps.
//
// A plain table checks each instruction from left to right. An optimised one moves the checks that
// tell rules apart most cheaply to the front, where neighbouring rules can share them:
//
//     features; opcode, operand count, intrinsic, types, the instruction's other checks;
//     each operand's other checks, and the instruction that defines it; C++ predicates;
//     whether folding is safe; complex patterns, which cost most; actions
//
// Shared checks are made before any of the rule's own steps. So the list of those that may be
// shared ends before the first that reads what such a step has recorded, or has made sure of.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "emit/global_isel/table/rule.h"

namespace tablewright::gisel {

class RuleLayout {
 public:
  explicit RuleLayout(const RuleBuilder& rule);

  std::span<const Step> steps() const { return steps_; }
  std::span<const SharedCheck> shareable() const { return shareable_; }
  bool counts_root_operands() const { return counts_root_operands_; }

 private:
  void add_instruction(const InstructionMatch& instruction);
  void add_operand_count(const InstructionMatch& instruction);
  void add_lower_bound(const InstructionMatch& instruction);
  void add_early_checks(const InstructionMatch& instruction);
  void add_operand(const OperandMatch& operand);
  void add_check(const Check& check, unsigned instruction);
  void add_predicate_inputs(const InstructionMatch& instruction, Step predicate);
  void note_store(Step store);
  void limit_sharing();
  void add_complex_patterns();
  void add_actions();
  void add(const Command& command, std::initializer_list<Argument> arguments = {});
  bool is_redundant(const InstructionMatch& instruction, const OperandMatch& operand) const;

  const RuleBuilder& rule_;
  RuleSet& rules_;
  bool optimize_;
  std::vector<Step> steps_;
  std::vector<SharedCheck> shareable_;
  /// The index in `shareable_` of the first check that needs its own rule.
  std::size_t first_unshareable_ = SIZE_MAX;
  bool counts_root_operands_ = false;
  /// For each of `State.RecordedOperands`, the last step so far that stores to it.
  std::vector<Step> stores_;
  bool overwrites_stores_ = false;
};

}  // namespace tablewright::gisel
