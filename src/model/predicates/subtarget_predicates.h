// Questions that each processor answers in its own way, such as "is this a zero idiom?". An
// `STIPredicateDecl` asks one, and each `STIPredicate` answers it for one scheduling model.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "model/predicates/evaluator.h"
#include "model/predicates/instr_predicates.h"

namespace tablewright {

/// An `InstructionEquivalenceClass`, as one scheduling model uses it.
struct SubtargetRule {
  const Record* record;
  /// The `STIPredicate` that lists it, and that one's `SchedMachineModel`.
  const Record* owner;
  const Record* model;
  std::vector<const Record*> opcodes;
  const InstrPredicate* predicate;
  /// A bit for each of its `OperandIndices`: the inputs that the result does not wait for. Zero
  /// stands for all the explicit ones.
  std::uint64_t operand_mask = 0;
};

/// An `STIPredicateDecl` that some model answers.
struct SubtargetPredicate {
  const Record* record = nullptr;
  std::string_view name;
  /// The names of the functions that are asked first. If any says yes, so does this.
  std::vector<std::string_view> delegates;
  /// In natural order of their `STIPredicate`s' names, and then as written.
  std::vector<SubtargetRule> rules;
  /// The answer where no rule applies.
  const InstrPredicate* otherwise = nullptr;
  bool is_override = false;
  bool has_mc_form = false;
  bool reports_operands = false;
  /// Indices into `rules`, at most one for each model.
  std::unordered_map<const Record*, std::vector<unsigned>> rules_by_opcode;

  /// Null if there is none.
  const SubtargetRule* find_rule(const Record& model, const Record& opcode) const;
};

/// A part of `Target`. Building it checks all declarations and equivalence classes.
class SubtargetPredicates {
 public:
  explicit SubtargetPredicates(const Target& target);

  /// In natural order of the names of their first `STIPredicate`s.
  std::span<const SubtargetPredicate> all() const { return all_; }
  /// By the function's name, such as "isZeroIdiom". Null if no model answers it.
  const SubtargetPredicate* find(std::string_view name) const;

 private:
  std::vector<SubtargetPredicate> all_;
};

struct IdiomVerdict {
  Verdict verdict;
  /// The rule that gave it. Null if the model has none for the opcode.
  const SubtargetRule* rule = nullptr;
};

/// One `STIPredicateDecl`, made ready to be asked of many instructions on one model.
class SubtargetQuestion {
 public:
  /// A function that no model answers is false, as LLVM's own hooks are by default.
  SubtargetQuestion(const Target& target, std::string_view function, const Record& model,
                    InstrForm form);

  IdiomVerdict operator()(const ConcreteInstruction& subject) const;

 private:
  void add(const SubtargetPredicates& all, std::string_view function,
           std::vector<std::string_view>& seen);

  const Record& model_;
  InstrForm form_;
  /// Each after its delegates. The answer is yes if any one's is.
  std::vector<const SubtargetPredicate*> functions_;
};

/// The questions that LLVM declares, about instructions that a processor runs without waiting for
/// their inputs, or without running them. `model` is a `SchedMachineModel`.
///
///     const Idioms idioms(target, *processor.model->record);
///     if (idioms.is_zero_idiom(instruction).verdict.is_false()) ...
struct Idioms {
  Idioms(const Target& target, const Record& model, InstrForm form = InstrForm::kMachineInstr)
      : is_zero_idiom(target, "isZeroIdiom", model, form),
        is_dependency_breaking(target, "isDependencyBreaking", model, form),
        is_optimizable_move(target, "isOptimizableRegisterMove", model, form) {}

  /// Its result is zero whatever its inputs hold.
  SubtargetQuestion is_zero_idiom;
  /// Its result does not wait for its inputs. Every zero idiom is one.
  SubtargetQuestion is_dependency_breaking;
  /// The renamer may carry it out.
  SubtargetQuestion is_optimizable_move;
};

}  // namespace tablewright
