#include "emit/predicates/lost_negations.h"

#include "model/predicates/instr_predicates.h"
#include "model/scheduling/conditions.h"
#include "records/record.h"

namespace tablewright {
namespace {

using Kind = InstrPredicate::Kind;

/// Whether a `!` before its text would change the meaning, as in `!x == 5`.
bool needs_parentheses(const InstrPredicate& node) {
  switch (node.kind) {
    case Kind::kNot:
    case Kind::kAll:
    case Kind::kAny:
      return node.operands.size() == 1 && needs_parentheses(*node.operands.front());
    case Kind::kSlotCountIs:
    case Kind::kImmediateIs:
      return node.number != 0;
    case Kind::kSameRegister:
    case Kind::kRegisterIs:
    case Kind::kImmediateIsNamed:
    case Kind::kImmediateBelow:
    case Kind::kImmediateAbove:
      return true;
    default:
      return false;
  }
}

Diagnostic lost(const Record& negator, const Record& check) {
  return warning(negator.where, "lost-negation",
                 "this negates a test in the target's own C++, but the generated code leaves the "
                 "negation out, as llvm-tblgen does")
      .note(check.where, "wrap this test in a 'TIIPredicate', or in a 'CheckAll' with 'TruePred'");
}

Diagnostic misplaced(const Record& negator, const Record& comparison) {
  return warning(negator.where, "lost-negation",
                 "this negates a comparison, but the generated code negates only its left side, "
                 "as llvm-tblgen does")
      .note(comparison.where, "negate this with 'CheckNot' instead");
}

}  // namespace

void LostNegations::search(const InstrPredicate& node, const Record* negator) {
  if (!seen_.emplace(node.record, negator).second) return;
  if (node.kind == Kind::kNot) {
    return search(*node.operands.front(), negator != nullptr ? nullptr : node.record);
  }
  // A list of several takes the negation itself, and a list of one hands it down.
  for (const InstrPredicate* operand : node.operands) {
    search(*operand, node.operands.size() == 1 ? negator : nullptr);
  }
  const bool is_cpp =
      node.kind == Kind::kCode || node.kind == Kind::kFunction || node.kind == Kind::kMethod;
  if (is_cpp && negator != nullptr) diagnostics_.report(lost(*negator, *node.record));
}

void LostNegations::search(const InstrStatement& statement) {
  if (statement.answer != nullptr) return search(*statement.answer);
  for (const InstrStatement::Case& branch : statement.cases) search(*branch.body);
  search(*statement.otherwise);
}

void LostNegations::search(const SchedCondition& condition, const InstrPredicates& predicates) {
  using enum SchedCondition::Kind;
  if (!seen_.emplace(condition.record, nullptr).second) return;
  if (condition.kind == kInstruction) search(predicates.of(*condition.subject));
  for (const SchedCondition& operand : condition.operands) search(operand, predicates);
  if (condition.kind != kNot || condition.operands.front().kind != kInstruction) return;
  const Record& negated = *condition.operands.front().subject;
  if (needs_parentheses(predicates.of(negated))) {
    diagnostics_.report(misplaced(*condition.record, negated));
  }
}

}  // namespace tablewright
