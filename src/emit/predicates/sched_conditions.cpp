#include "emit/predicates/sched_conditions.h"

#include "model/predicates/instr_predicates.h"
#include "model/scheduling/conditions.h"
#include "records/record.h"

namespace tablewright {
namespace {

/// Whether a `!` before its text would negate only the left side, as in `!x == 5`. With 0 on the
/// right, that comes to the same.
bool is_bare_comparison(const InstrPredicate& node) {
  using enum InstrPredicate::Kind;
  switch (node.kind) {
    case kNot:
    case kAll:
    case kAny:
      return node.operands.size() == 1 && is_bare_comparison(*node.operands.front());
    case kSlotCountIs:
    case kImmediateIs:
      return node.number != 0;
    case kSameRegister:
    case kRegisterIs:
    case kImmediateIsNamed:
    case kImmediateBelow:
    case kImmediateAbove:
      return true;
    default:
      return false;
  }
}

}  // namespace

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
      return negation(condition.operands.front());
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

std::string SchedConditionPrinter::negation(const SchedCondition& condition) {
  const std::string text = expression(condition, true);
  const bool needs_parentheses = condition.kind == SchedCondition::Kind::kInstruction &&
                                 is_bare_comparison(predicates_.of(*condition.subject));
  return needs_parentheses ? fmt::format("!({})", text) : '!' + text;
}

const std::string& SchedConditionPrinter::instruction_test(const Record& predicate) {
  const auto [known, is_new] = tests_.try_emplace(&predicate);
  if (is_new) known->second = predicate_expression(predicates_.of(predicate), context_);
  return known->second;
}

}  // namespace tablewright
