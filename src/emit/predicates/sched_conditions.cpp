#include "emit/predicates/sched_conditions.h"

#include "model/predicates/instr_predicates.h"
#include "model/scheduling/conditions.h"
#include "records/record.h"

namespace tablewright {

std::string SchedConditionPrinter::expression(const SchedCondition& condition, bool is_operand) {
  using enum SchedCondition::Kind;
  std::string text(condition.code);
  switch (condition.kind) {
    case kInstruction:
      return instruction_test(*condition.subject);
    case kFeature:
      return fmt::format("{}hasFeature({}::{})", subtarget_, context_.target,
                         condition.subject->name());
    case kNot:
      // As in the reference, a comparison gets no parentheses: predicates/lost_negations.td.
      return fmt::format("!{}", expression(condition.operands[0], true));
    case kAllOf:
    case kAnyOf:
      for (const SchedCondition& operand : condition.operands) {
        if (!text.empty()) text += condition.kind == kAllOf ? " && " : " || ";
        text += expression(operand, condition.operands.size() > 1);
      }
      break;
    case kCode:
      break;
  }
  return is_operand ? fmt::format("({})", text) : text;
}

const std::string& SchedConditionPrinter::instruction_test(const Record& predicate) {
  const auto [known, is_new] = tests_.try_emplace(&predicate);
  if (is_new) known->second = predicate_expression(predicates_.of(predicate), context_);
  return known->second;
}

}  // namespace tablewright
