#include "emit/assembly/writer/statements.h"

#include "emit/cpp/literals.h"
#include "model/instructions/instruction.h"
#include "records/record.h"

namespace tablewright::asm_writer {

Statements::Statements(const AssemblyWriter& writer) : takes_subtarget_(writer.takes_subtarget) {
  number("return;");
}

Step Statements::step_for(const AssemblyPiece& piece, const Instruction& instruction) {
  if (piece.kind == AssemblyPiece::Kind::kText) return text_step(piece.text);
  if (piece.kind == AssemblyPiece::Kind::kSpecial) return call("PrintSpecial", "", piece.text);
  return operand_step(piece, instruction);
}

Step Statements::text_step(const std::string& text) {
  const auto [known, is_new] = by_text_.try_emplace(text);
  if (!is_new) return known->second;
  // Only a character that needs no escape in either kind of literal is printed as one.
  std::string literal = string_literal(text);
  if (literal.size() == 3 && text != "'") literal = character_literal(text.front());
  return known->second = number(fmt::format("O << {};", literal));
}

Step Statements::operand_step(const AssemblyPiece& piece, const Instruction& instruction) {
  const Operand* operand = instruction.operands->find_operand(piece.name);
  if (operand == nullptr) {
    const OperandList& list = *instruction.operands;
    fail(instruction.record->error(
        "printed-sub-operand",
        "the assembly string of '{}' has '${}', which is a part of '${}'; only a whole operand "
        "can be printed",
        instruction.name, piece.name, list.operands[list.slots[piece.first_slot].operand].name));
  }
  const auto spell = [&] {
    const PrintMethod method = print_method_of(*operand);
    return call(method.name,
                fmt::format("{}, {}", method.takes_address ? ", Address" : "", operand->first_slot),
                piece.text);
  };
  if (!piece.text.empty()) return spell();
  const std::pair key(operand->type, operand->first_slot);
  const auto known = by_type_and_slot_.find(key);
  return known != by_type_and_slot_.end() ? known->second
                                          : by_type_and_slot_.emplace(key, spell()).first->second;
}

Step Statements::call(std::string_view method, std::string_view place, std::string_view modifier) {
  return number(fmt::format("{}(MI{}{}, O{});", method, place, takes_subtarget_ ? ", STI" : "",
                            modifier.empty() ? "" : ", " + string_literal(modifier)));
}

Step Statements::number(std::string statement) {
  const auto [known, is_new] = by_statement_.try_emplace(statement, statements_.size());
  if (is_new) statements_.push_back(std::move(statement));
  return known->second;
}

}  // namespace tablewright::asm_writer
