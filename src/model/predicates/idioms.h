// Instructions that a processor runs without waiting for their inputs, or without running them:
//
//     const Idioms idioms(target, *processor.model->record);
//     if (idioms.is_zero_idiom(instruction).verdict.is_false()) ...
#pragma once

#include <vector>

#include "model/predicates/evaluator.h"
#include "model/predicates/subtarget_predicates.h"

namespace tablewright {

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

/// The questions that LLVM declares. `model` is a `SchedMachineModel`.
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
