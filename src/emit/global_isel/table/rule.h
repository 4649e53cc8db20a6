// Start here. Both GlobalISel generators write rules, and leave the rest to this folder:
//
//     RuleSet rules(target, {});                         // rule_set.h
//
//     RuleBuilder rule(rules, pattern_record, "");       // one for each rule
//     InstructionMatch& add = rule.root();               // matches.h: what must hold
//     add.check_opcode(g_add);
//     add.add_operand(0, "dst").check_type(LowLevelType::scalar(32));
//     NewInstruction& made = rule.new_instruction(addi, false);  // new_instruction.h
//     made.copy("dst");
//     rule.actions.push_back(made.action());
//     rule.actions.push_back(rule.constrain_operands(made));
//     rule.erase_root();
//     rule.finish();                                     // or drop it, to skip the rule
//
//     const MatchTable table(rules);                     // match_table.h: order, group, measure
//     ... print_state_members(executor, "GET_...", out) and so on: executor.h
//
// A rule that is dropped keeps its number, and the types and features that it named stay in the
// set, as they do in `llvm-tblgen`'s output.
#pragma once

#include <absl/container/inlined_vector.h>

#include <array>
#include <cstddef>
#include <deque>
#include <list>
#include <memory_resource>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "emit/global_isel/table/matches.h"
#include "emit/global_isel/table/new_instruction.h"
#include "emit/global_isel/table/rule_set.h"

namespace tablewright::gisel {

using RuleActions = std::pmr::list<RuleAction>;

/// A physical register in a pattern, and the operand that is matched in its place.
struct InputRegister {
  const Record* record;
  const OperandMatch* operand;
};

/// Names given to it and to its parts are copied, and references that it returns stay valid.
class RuleBuilder {
  /// A rule has some dozens of short-lived parts, and most rules' fit here.
  std::array<std::byte, 8192> room_;
  std::pmr::monotonic_buffer_resource memory_{room_.data(), room_.size()};

 public:
  /// Takes the next rule number. `source` is named in the table's comments, and in errors.
  RuleBuilder(RuleSet& rules, const Record& source, std::string_view root_name);
  RuleBuilder(const RuleBuilder&) = delete;
  RuleBuilder& operator=(const RuleBuilder&) = delete;

  /// What coverage data knows it by.
  unsigned number() const { return rule_.number; }
  /// A rule with a higher score is tried first. It is 0 unless set.
  void set_score(int score) { rule_.score = score; }
  /// A few words for the rule's comment, after the name and place of its source.
  void describe(std::string_view text);

  // What must hold.

  /// A record of class `Predicate`. One whose `CondString` is empty is left out.
  void require_feature(const Record& predicate);
  /// A hardware mode, by its C++ condition. At most one.
  void require_mode(std::string_view condition);
  /// An enumerator for `testSimplePredicate`.
  void require_simple_predicate(std::string_view enumerator);

  InstructionMatch& root() { return instructions_.front(); }
  /// The first of that name, or null.
  InstructionMatch* find_instruction(std::string_view name);
  OperandMatch* find_operand(std::string_view name);
  /// Those given to `add_register_operand`, each once, in order.
  std::span<const InputRegister> input_registers() const { return input_registers_; }

  /// Whether the checks added from now on look through `COPY`: `check_defined_by`, and the one
  /// that a repeated name gives.
  bool ignores_copies = false;

  // What it does. These only make an action: put it in `actions`, wherever it belongs.

  RuleActions actions{&memory_};

  /// Numbered from 0, in the order of the calls. One that accesses memory takes over the memory
  /// operands of all matched instructions.
  NewInstruction& new_instruction(const Instruction& instruction, bool accesses_memory);
  /// Numbered from 0, in the order of the calls.
  Temporary new_temporary() { return Temporary{temporary_count_++}; }
  RuleAction make_temporary(Temporary temporary, const TypeChoice& type);
  RuleAction build_constant(Temporary temporary, std::int64_t value);
  /// To the classes that its definition gives.
  RuleAction constrain_operands(const NewInstruction& instruction);
  RuleAction constrain_operand(const NewInstruction& instruction, unsigned operand,
                               const RegisterClass& to);
  /// It brings its own check that the register can be replaced.
  RuleAction replace_register(const OperandMatch& old, const OperandMatch& with);
  RuleAction replace_register(const OperandMatch& old, Temporary with);

  /// Done last and once, however often it is asked for.
  void erase_root() { erases_root_ = true; }
  /// An enumerator for `runCustomAction`. The rule must have no other action.
  void set_custom_action(std::string_view enumerator);

  /// Adds the rule to the set. Throws a `Failure` at the source if a new instruction names an
  /// operand or an instruction that is not matched, or if a number does not fit the table.
  void finish();

 private:
  friend class InstructionMatch;
  friend class OperandMatch;
  friend class NewInstruction;
  friend class RuleLayout;

  struct Excess {
    const FieldWidth* width;
    std::int64_t value;
    std::string_view what;
  };

  /// Keeps the first fault for `finish`, since the rule may yet be dropped.
  void refuse(std::string_view code, std::string message);
  /// Likewise for a number that is too large for its field.
  void fit(FieldWidth FieldWidths::* field, std::int64_t value, std::string_view what) {
    const FieldWidth& width = rules_.widths.*field;
    if (!width.holds(value) && !excess_) excess_ = {&width, value, what};
  }
  /// Its enumerator, which a table holds in a word.
  Symbol name_of(const Intrinsic& intrinsic);
  Steps& steps() { return rules_.steps; }

  RuleSet& rules_;
  Rule rule_;
  FeatureSets::Predicates features_;
  int mode_ = FeatureSets::kNoMode;
  std::vector<Step> simple_predicates_;
  std::pmr::deque<InstructionMatch> instructions_{&memory_};
  std::pmr::deque<OperandMatch> operands_{&memory_};
  absl::InlinedVector<OperandMatch*, 16> named_operands_;
  std::vector<InputRegister> input_registers_;
  std::pmr::deque<NewInstruction> new_instructions_{&memory_};
  unsigned temporary_count_ = 0;
  int remembered_type_count_ = 0;
  bool erases_root_ = false;
  bool mutates_root_ = false;
  Step custom_action_ = Step::kNone;
  std::optional<std::pair<std::string_view, std::string>> fault_;
  std::optional<Excess> excess_;
};

}  // namespace tablewright::gisel
