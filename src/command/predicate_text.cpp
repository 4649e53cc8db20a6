// A negation is pushed down to the nearest leaf or list: `a != b`, and not `!(a == b)`.
#include "command/predicate_text.h"

#include "base/code_writer.h"
#include "model/predicates/instr_predicates.h"
#include "model/scheduling/conditions.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright {
namespace {

using Kind = InstrPredicate::Kind;

/// Later releases ask whether the register is valid.
constexpr Releases kComparesRegisterWithZero = until(kLlvm19);
/// Later releases search a list of opcodes.
constexpr Releases kComparesEachOpcode = until(kLlvm20);

/// C++ has no literal for the lowest number.
std::string number_of(const InstrPredicate& node) {
  return node.number == INT64_MIN ? "INT64_MIN" : std::to_string(node.number);
}

/// In parentheses if it has an operator that binds less tightly than `==`, as `A | B` does.
std::string constant_of(const InstrPredicate& node) {
  const bool is_loose = node.text.find_first_of("&|^?=") != std::string_view::npos;
  return is_loose ? fmt::format("({})", node.text) : std::string(node.text);
}

class ExpressionPrinter {
 public:
  explicit ExpressionPrinter(const PredicateContext& context) : context_(context) {}

  std::string take() { return std::move(text_); }

  void print(const InstrPredicate& node, bool negated) {
    const std::string_view bang = negated ? "!" : "";
    const std::string_view equals = negated ? "!=" : "==";
    switch (node.kind) {
      case Kind::kTrue:
      case Kind::kFalse:
        return add("{}", (node.kind == Kind::kTrue) != negated);
      case Kind::kNot:
        return print(*node.operands.front(), !negated);
      case Kind::kAll:
      case Kind::kAny:
        return print_list(node, negated);
      case Kind::kOpcodeIn:
        return print_opcodes(node, negated);
      case Kind::kPseudoIn:
        return is_mc() ? add("{}", negated) : print_opcodes(node, negated);
      case Kind::kSlotCountIs:
        return add("{}getNumOperands() {} {}", context_.member(), equals, node.number);
      case Kind::kIsRegister:
        return add("{}{}.isReg()", bang, operand(node.slot));
      case Kind::kIsVirtualRegister:
        return add("{}{}.getReg().isVirtual()", bang, operand(node.slot));
      case Kind::kIsImmediate:
        return add("{}{}.isImm()", bang, operand(node.slot));
      case Kind::kIsNoRegister:
        if (!node.mapper.empty()) return add("{}{}", negated ? "" : "!", mapped(node, "getReg"));
        if (kComparesRegisterWithZero.has(context_.release)) {
          return add("{}.getReg() {} 0", operand(node.slot), equals);
        }
        return add("{}{}.getReg().isValid()", negated ? "" : "!", operand(node.slot));
      case Kind::kSameRegister:
        return add("{}.getReg() {} {}.getReg()", operand(node.slot), equals,
                   operand(node.other_slot));
      case Kind::kRegisterIs:
        return add("{} {} {}{}{}", mapped(node, "getReg"), equals, node.text,
                   node.text.empty() ? "" : "::", node.named_register->name());
      case Kind::kRegisterIsSet:
        return add("{}{}", bang, mapped(node, "getReg"));
      case Kind::kImmediateIs:
        return add("{} {} {}", mapped(node, "getImm"), equals, number_of(node));
      case Kind::kImmediateIsNamed:
        return add("{} {} {}", mapped(node, "getImm"), equals, constant_of(node));
      case Kind::kImmediateBelow:
        return add("{} {} {}", mapped(node, "getImm"), negated ? ">=" : "<", number_of(node));
      case Kind::kImmediateAbove:
        return add("{} {} {}", mapped(node, "getImm"), negated ? "<=" : ">", number_of(node));
      case Kind::kImmediateIsSet:
        return add("{}{}", bang, mapped(node, "getImm"));
      case Kind::kCode:
        return is_mc() ? add("{}", negated) : add("{}({})", bang, node.text);
      case Kind::kFunction:
        return add("{}{}({})", bang, is_mc() ? node.mc_function : node.function, instruction());
      case Kind::kMethod:
        return is_mc() ? add("{}{}({}, MCII)", bang, node.mc_function, instruction())
                       : add("{}{}->{}({})", bang, node.text, node.function, instruction());
      case Kind::kDefinedFunction:
        return add("{}{}{}::{}({})", bang, context_.target, is_mc() ? "_MC" : "InstrInfo",
                   node.function, instruction());
    }
  }

 private:
  template <typename... Args>
  void add(fmt::format_string<Args...> format, Args&&... args) {
    fmt::format_to(std::back_inserter(text_), format, std::forward<Args>(args)...);
  }

  bool is_mc() const { return context_.form == InstrForm::kMCInst; }
  std::string_view instruction() const { return context_.by_pointer ? "*MI" : "MI"; }
  std::string operand(unsigned slot) const {
    return fmt::format("{}getOperand({})", context_.member(), slot);
  }
  std::string mapped(const InstrPredicate& node, std::string_view getter) const {
    const std::string value = fmt::format("{}.{}()", operand(node.slot), getter);
    return node.mapper.empty() ? value : fmt::format("{}({})", node.mapper, value);
  }

  void print_list(const InstrPredicate& node, bool negated) {
    if (node.operands.size() == 1) return print(*node.operands.front(), negated);
    text_ += negated ? "!(" : "(";
    depth_ += 2;
    std::string_view joint;
    for (const InstrPredicate* operand : node.operands) {
      add("\n{:{}}{}", "", 2 * depth_, joint);
      print(*operand, false);
      joint = node.kind == Kind::kAll ? "&& " : "|| ";
    }
    depth_ -= 2;
    text_ += ')';
  }

  void compare_opcodes(const InstrPredicate& node, bool negated) {
    std::string_view joint = "(";
    for (const Record* opcode : node.opcodes) {
      add("{}{}getOpcode() {} {}", std::exchange(joint, negated ? " && " : " || "),
          context_.member(), negated ? "!=" : "==", enumerator_of(*opcode));
    }
    text_ += ')';
  }

  void print_opcodes(const InstrPredicate& node, bool negated) {
    if (node.opcodes.size() == 1 || kComparesEachOpcode.has(context_.release)) {
      return compare_opcodes(node, negated);
    }
    text_ += negated ? "!llvm::is_contained({" : "llvm::is_contained({";
    std::string_view joint;
    for (const Record* opcode : node.opcodes) {
      add("{}{}", std::exchange(joint, ", "), enumerator_of(*opcode));
    }
    add("}}, {}getOpcode())", context_.member());
  }

  const PredicateContext& context_;
  std::string text_;
  unsigned depth_ = 0;
};

void print_case_body(const InstrStatement& body, const PredicateContext& context, CodeWriter& out) {
  out.indent();
  print_statement(body, context, out);
  out.outdent();
}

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

std::string predicate_expression(const InstrPredicate& predicate, const PredicateContext& context,
                                 bool negated) {
  ExpressionPrinter printer(context);
  printer.print(predicate, negated);
  return printer.take();
}

void print_statement(const InstrStatement& statement, const PredicateContext& context,
                     CodeWriter& out) {
  if (statement.answer != nullptr) {
    out.lines(fmt::format("return {};", predicate_expression(*statement.answer, context)));
    return;
  }
  out.open("switch ({}getOpcode())", context.member());
  for (const InstrStatement::Case& branch : statement.cases) {
    for (const Record* opcode : branch.opcodes) out.line("case {}:", enumerator_of(*opcode));
    print_case_body(*branch.body, context, out);
  }
  out.line("default:");
  print_case_body(*statement.otherwise, context, out);
  out.close();
}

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
