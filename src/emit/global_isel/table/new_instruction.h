// An instruction that a rule builds. Each call adds its next operand, or several.
#pragma once

#include <absl/container/inlined_vector.h>

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "emit/global_isel/table/matches.h"

namespace tablewright {
struct SubRegisterIndex;
}  // namespace tablewright

namespace tablewright::gisel {

class NewInstruction;

/// A virtual register that a rule makes.
enum class Temporary : std::uint32_t {};

/// Those of one rule.
using StepList = absl::InlinedVector<Step, 96>;

/// Either a step, or the building of an instruction.
struct RuleAction {
  Step step = Step::kNone;
  /// What must hold for the step to be possible, if anything.
  Step precondition = Step::kNone;
  const NewInstruction* built = nullptr;
};

/// Names are those of the rule's matches, which must be complete by now. An unknown one is an
/// error of `RuleBuilder::finish`.
class NewInstruction {
 public:
  enum class Role : std::uint8_t { kUse, kDef, kDeadDef };

  NewInstruction(RuleBuilder& rule, unsigned number, const Instruction& instruction,
                 bool accesses_memory)
      : rule_(rule),
        number_(number),
        instruction_(instruction),
        accesses_memory_(accesses_memory) {}

  /// Its place in `OutMIs`.
  unsigned number() const { return number_; }
  const Instruction& instruction() const { return instruction_; }
  /// Operands may still be added after this is in the rule's list.
  RuleAction action() const { return {.built = this}; }

  // From a matched operand.

  void copy(std::string_view operand);
  void copy_input_register(const OperandMatch& operand, const Record& physical_register);
  void copy_sub_register(std::string_view operand, const SubRegisterIndex& index);
  /// Takes `zero_register` in place of a constant 0.
  void copy_or_zero(std::string_view operand, const Record& zero_register);
  /// `function` is a `RendererFn`.
  void render_operand(std::string_view function, std::string_view operand);

  // From a matched instruction.

  void copy_constant(std::string_view instruction);
  void copy_float_constant(std::string_view instruction);
  void render_instruction(std::string_view function, std::string_view instruction);

  // From a complex pattern: all its parts, or one. `name` is only for the comment.

  void render_complex(unsigned renderer, std::string_view name);
  void render_complex_part(unsigned renderer, unsigned part, std::string_view name,
                           const SubRegisterIndex* index = nullptr);

  // Others.

  /// A `Register`, or `zero_reg`.
  void add_register(const Record& physical_register, Role role = Role::kUse);
  void add_temporary(Temporary temporary, Role role = Role::kUse);
  void add_temporary_part(Temporary temporary, const SubRegisterIndex& index);
  void add_immediate(std::int64_t value);
  /// As an immediate.
  void add_sub_register_index(const SubRegisterIndex& index);
  /// A `ConstantInt`, as `G_CONSTANT` takes.
  void add_typed_immediate(const TypeChoice& type, std::int64_t value);
  void add_intrinsic(const Intrinsic& intrinsic);

  // Not operands. Give flags in this order: copied, set, cleared. An empty list adds nothing.

  void copy_flags(std::string_view instruction);
  void set_flags(std::span<const std::string_view> flags);
  void clear_flags(std::span<const std::string_view> flags);
  void mark_implicit_defs_dead() { implicit_defs_are_dead_ = true; }
  /// Once all operands are added: if they are just the root's, in order, the rule changes the
  /// root's opcode and does not erase it.
  void reuse_root_if_possible();

 private:
  friend class RuleLayout;

  /// Adds all the steps that build it.
  void lay_out(StepList& steps) const;
  void lay_out_anew(StepList& steps) const;
  void change_flags(const Command& change, std::span<const std::string_view> flags);
  void lay_out_reuse(StepList& steps) const;
  bool is_dead(const Record* implicit_def) const;
  const OperandMatch* matched_operand(std::string_view name);
  const InstructionMatch* matched_instruction(std::string_view name);
  void add_copy(const OperandMatch& operand, Symbol remark);
  void add(const Command& command, std::initializer_list<Argument> arguments);

  RuleBuilder& rule_;
  unsigned number_;
  const Instruction& instruction_;
  bool accesses_memory_;
  bool implicit_defs_are_dead_ = false;
  bool reuses_root_ = false;
  /// How many of `operands_` copy the root's operand of the same index.
  unsigned kept_in_place_ = 0;
  absl::InlinedVector<Step, 12> operands_;
  std::vector<Step> flags_;
};

}  // namespace tablewright::gisel
