// Turns a rule's tree of matches and its actions into one list of steps.
//
// A plain table checks each instruction from left to right. An optimised one moves the checks that
// tell rules apart most cheaply to the front, where neighbouring rules can share them:
//
//     features; opcode, operand count, intrinsic, types, the instruction's other checks;
//     each operand's other checks, and the instruction that defines it; C++ predicates;
//     whether folding is safe; complex patterns, which cost most; actions
#pragma once

#include <span>
#include <vector>

#include "emit/global_isel/table/rule.h"

namespace tablewright::gisel {

class RuleLayout {
 public:
  explicit RuleLayout(const RuleBuilder& rule);

  std::span<const Step> steps() const { return steps_; }
  std::span<const SharedCheck> shareable() const { return shareable_; }

 private:
  void add_instruction(const InstructionMatch& instruction);
  void add_operand_count(const InstructionMatch& instruction);
  void add_early_checks(const InstructionMatch& instruction);
  void add_operand(const OperandMatch& operand);
  void add_check(const Check& check, unsigned instruction);
  void keep_predicates_after_their_operands();
  void add_complex_patterns();
  void add_actions();
  void add(const Command& command, std::initializer_list<Argument> arguments = {});
  bool is_redundant(const InstructionMatch& instruction, const OperandMatch& operand) const;

  const RuleBuilder& rule_;
  RuleSet& rules_;
  bool optimize_;
  std::vector<Step> steps_;
  std::vector<SharedCheck> shareable_;
};

}  // namespace tablewright::gisel
