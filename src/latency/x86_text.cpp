// Mc.GivesTextThatTellsTheForm pins each of these.
#include "latency/x86_text.h"

#include <fmt/core.h>

#include "model/instructions/instruction.h"
#include "model/registers/registers.h"

namespace tablewright {
namespace {

constexpr std::uint8_t kEvexPrefix = 0x62;

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// The assembler knows no names for the conditions of this comparison: "vcmpnltbf16".
void number_the_condition(const ConcreteInstruction& concrete, std::string& text) {
  if (!concrete.instruction->name.starts_with("VCMPBF16") || has(text, "$")) return;
  text.replace(0, text.find(' '), fmt::format("vcmpbf16 ${},", concrete.operands.back().immediate));
}

/// Without a count, the assembler takes the first of two byte registers for CL.
void count_the_shift(const ConcreteInstruction& concrete, std::string& text) {
  const std::string_view name = concrete.instruction->name;
  if (has(name, "8r1_") && name.ends_with("_ND")) text.insert(text.find('%'), "$1, ");
}

/// The `AsmString` of the forms for code generation leaves out the result.
void name_the_result(const ConcreteInstruction& concrete, std::string& text) {
  const Instruction& instruction = *concrete.instruction;
  if (!instruction.name.starts_with("VMINMAXS") || has(instruction.assembly, "$dst")) return;
  if (const Register* result = concrete.operands[0].named_register) {
    text += fmt::format(", %{}", result->assembly_name);
  }
}

}  // namespace

void mend_x86_text(const ConcreteInstruction& concrete, Translation& translation) {
  if (translation.code.empty() || translation.code.front() != kEvexPrefix) return;
  std::string& text = translation.text;
  if (!has(text, "%")) return;
  number_the_condition(concrete, text);
  count_the_shift(concrete, text);
  name_the_result(concrete, text);
  // It prefers the shorter VEX form, unless a mask, a broadcast or a ZMM register rules that out.
  if (!has(text, "{") && !has(text, "%zmm")) text.insert(0, "{evex} ");
}

}  // namespace tablewright
