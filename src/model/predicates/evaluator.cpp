#include "model/predicates/evaluator.h"

#include <algorithm>
#include <optional>

#include "model/instructions/instruction.h"

namespace tablewright {
namespace {

using Kind = InstrPredicate::Kind;
using Holds = OperandValue::Kind;

class Evaluator {
 public:
  Evaluator(const ConcreteInstruction& subject, InstrForm form,
            std::span<const NamedConstant> constants)
      : instruction_(*subject.instruction),
        operands_(subject.operands),
        constants_(constants),
        is_mc_(form == InstrForm::kMCInst) {}

  Verdict test(const InstrPredicate& node) const {
    switch (node.kind) {
      case Kind::kTrue:
      case Kind::kFalse:
        return Verdict::of(node.kind == Kind::kTrue);
      case Kind::kNot:
        return test(*node.operands.front()).negated();
      case Kind::kAll:
      case Kind::kAny:
        return test_list(node);
      case Kind::kOpcodeIn:
        return Verdict::of(is_among(node.opcodes));
      case Kind::kPseudoIn:
        return Verdict::of(!is_mc_ && is_among(node.opcodes));
      case Kind::kSlotCountIs:
        return test_count(node.number);
      case Kind::kIsRegister:
        return test_kind(node.slot, Holds::kRegister);
      case Kind::kIsImmediate:
        return test_kind(node.slot, Holds::kImmediate);
      case Kind::kIsVirtualRegister:
      case Kind::kIsNoRegister:
      case Kind::kSameRegister:
      case Kind::kRegisterIs:
      case Kind::kRegisterIsSet:
        return test_register(node);
      case Kind::kImmediateIs:
      case Kind::kImmediateIsNamed:
      case Kind::kImmediateBelow:
      case Kind::kImmediateAbove:
      case Kind::kImmediateIsSet:
        return test_immediate(node);
      case Kind::kCode:
        return is_mc_ ? Verdict::of(false) : Verdict::unknown({Doubt::Kind::kCode, node.text});
      case Kind::kFunction:
      case Kind::kMethod:
        return Verdict::unknown(
            {Doubt::Kind::kFunction, is_mc_ ? node.mc_function : node.function});
      case Kind::kDefinedFunction:
        return run(*node.body);
    }
    return {};
  }

 private:
  bool is_among(const std::vector<const Record*>& opcodes) const {
    return std::ranges::find(opcodes, instruction_.record) != opcodes.end();
  }

  Verdict run(const InstrStatement& statement) const {
    if (statement.answer != nullptr) return test(*statement.answer);
    for (const InstrStatement::Case& branch : statement.cases) {
      if (is_among(branch.opcodes)) return run(*branch.body);
    }
    return run(*statement.otherwise);
  }

  Verdict test_list(const InstrPredicate& node) const {
    const bool is_all = node.kind == Kind::kAll;
    Verdict verdict = Verdict::of(is_all);
    for (const InstrPredicate* operand : node.operands) {
      const Verdict next = test(*operand);
      verdict = is_all ? verdict.both(next) : verdict.either(next);
      if (is_all ? verdict.is_false() : verdict.is_true()) break;
    }
    return verdict;
  }

  Verdict test_count(std::int64_t wanted) const {
    const bool may_grow = instruction_.operands->is_variadic &&
                          std::ranges::count(operands_, Holds::kOpen, &OperandValue::kind) > 0;
    const auto count = static_cast<unsigned>(operands_.size());
    if (may_grow) return Verdict::unknown({Doubt::Kind::kOpenOperand, {}, count});
    if (is_mc_) return Verdict::of(count == wanted);
    // A `MachineInstr` holds its implicit registers as operands too.
    const std::size_t implicit =
        instruction_.implicit_defs().size() + instruction_.implicit_uses().size();
    return Verdict::of(static_cast<std::int64_t>(count + implicit) == wanted);
  }

  /// Nothing if the slot has a value, and that is of the `wanted` kind.
  std::optional<Doubt> doubt_about(unsigned slot, std::optional<Holds> wanted) const {
    if (slot >= operands_.size()) return Doubt{Doubt::Kind::kMisreadOperand, {}, slot};
    if (operands_[slot].kind == Holds::kOpen) return Doubt{Doubt::Kind::kOpenOperand, {}, slot};
    if (wanted && operands_[slot].kind != wanted) {
      return Doubt{Doubt::Kind::kMisreadOperand, {}, slot};
    }
    return std::nullopt;
  }

  Verdict test_kind(unsigned slot, Holds wanted) const {
    if (const auto doubt = doubt_about(slot, std::nullopt)) return Verdict::unknown(*doubt);
    return Verdict::of(operands_[slot].kind == wanted);
  }

  Verdict test_register(const InstrPredicate& node) const {
    if (!node.mapper.empty()) return Verdict::unknown({Doubt::Kind::kFunction, node.mapper});
    if (const auto doubt = doubt_about(node.slot, Holds::kRegister)) {
      return Verdict::unknown(*doubt);
    }
    const Register* const held = operands_[node.slot].named_register;
    if (node.kind == Kind::kSameRegister) {
      const auto doubt = doubt_about(node.other_slot, Holds::kRegister);
      return doubt ? Verdict::unknown(*doubt)
                   : Verdict::of(held == operands_[node.other_slot].named_register);
    }
    if (node.kind == Kind::kRegisterIs) {
      return Verdict::of(held != nullptr && &held->origin() == node.named_register);
    }
    if (node.kind == Kind::kIsVirtualRegister) return Verdict::of(false);
    return Verdict::of((held == nullptr) == (node.kind == Kind::kIsNoRegister));
  }

  Verdict test_immediate(const InstrPredicate& node) const {
    if (!node.mapper.empty()) return Verdict::unknown({Doubt::Kind::kFunction, node.mapper});
    const auto constant = std::ranges::find(constants_, node.text, &NamedConstant::name);
    if (node.kind == Kind::kImmediateIsNamed && constant == constants_.end()) {
      return Verdict::unknown({Doubt::Kind::kCode, node.text});
    }
    if (const auto doubt = doubt_about(node.slot, Holds::kImmediate)) {
      return Verdict::unknown(*doubt);
    }
    const std::int64_t held = operands_[node.slot].immediate;
    if (node.kind == Kind::kImmediateIsNamed) return Verdict::of(held == constant->value);
    if (node.kind == Kind::kImmediateBelow) return Verdict::of(held < node.number);
    if (node.kind == Kind::kImmediateAbove) return Verdict::of(held > node.number);
    return Verdict::of(node.kind == Kind::kImmediateIs ? held == node.number : held != 0);
  }

  const Instruction& instruction_;
  std::span<const OperandValue> operands_;
  std::span<const NamedConstant> constants_;
  bool is_mc_;
};

}  // namespace

Verdict evaluate(const InstrPredicate& predicate, const ConcreteInstruction& subject,
                 InstrForm form, std::span<const NamedConstant> constants) {
  return Evaluator(subject, form, constants).test(predicate);
}

}  // namespace tablewright
