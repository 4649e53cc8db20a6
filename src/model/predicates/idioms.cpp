#include "model/predicates/idioms.h"

#include <algorithm>

#include "model/instructions/instruction.h"
#include "model/target.h"

namespace tablewright {

SubtargetQuestion::SubtargetQuestion(const Target& target, std::string_view function,
                                     const Record& model, InstrForm form)
    : model_(model), form_(form) {
  std::vector<std::string_view> seen;
  add(target.part<SubtargetPredicates>(), function, seen);
}

void SubtargetQuestion::add(const SubtargetPredicates& all, std::string_view function,
                            std::vector<std::string_view>& seen) {
  if (std::ranges::count(seen, function) > 0) return;
  seen.push_back(function);
  if (const SubtargetPredicate* found = all.find(function)) {
    for (const std::string_view delegate : found->delegates) add(all, delegate, seen);
    functions_.push_back(found);
  } else if (function == "isDependencyBreaking") {
    // The default of this one hook is to ask the other.
    add(all, "isZeroIdiom", seen);
  }
}

IdiomVerdict SubtargetQuestion::operator()(const ConcreteInstruction& subject) const {
  IdiomVerdict best;
  for (const SubtargetPredicate* function : functions_) {
    const SubtargetRule* rule = function->find_rule(model_, *subject.instruction->record);
    const Verdict verdict =
        evaluate(rule != nullptr ? *rule->predicate : *function->otherwise, subject, form_);
    if (verdict.truth > best.verdict.truth || (best.verdict.is_false() && rule != nullptr)) {
      best = {verdict, rule};
    }
    if (verdict.is_true()) break;
  }
  return best;
}

}  // namespace tablewright
