#include "support/concrete_text.h"

#include <absl/strings/str_split.h>

#include <algorithm>
#include <stdexcept>

#include "model/instructions/instruction_set.h"
#include "model/registers/registers.h"

namespace tablewright::test {
namespace {

OperandValue parse_operand(const Target& target, const std::string& word) {
  const Register* named = target.part<Registers>().find(word);
  if (named != nullptr || word == "_") return OperandValue::of_register(named);
  return OperandValue::of_immediate(std::stoll(word));
}

}  // namespace

std::vector<ConcreteInstruction> parse_instructions(const Target& target, const std::string& text) {
  const std::span<const Instruction> all = target.part<InstructionSet>().all();
  std::vector<ConcreteInstruction> instructions;
  for (const absl::string_view statement : absl::StrSplit(text, ';', absl::SkipEmpty())) {
    const std::vector<std::string> words = absl::StrSplit(statement, ' ', absl::SkipEmpty());
    const auto found = std::ranges::find(all, words.front(), &Instruction::name);
    if (found == all.end()) throw std::invalid_argument("no opcode " + words.front());
    ConcreteInstruction& added = instructions.emplace_back(ConcreteInstruction{&*found});
    for (const std::string& word : std::span(words).subspan(1)) {
      added.operands.push_back(parse_operand(target, word));
    }
  }
  return instructions;
}

}  // namespace tablewright::test
