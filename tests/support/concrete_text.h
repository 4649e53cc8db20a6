#pragma once

#include <string>
#include <vector>

#include "model/predicates/concrete_instruction.h"
#include "model/target.h"

namespace tablewright::test {

/// From "ADD R1 R1 R2; LOAD R1 R1 _ 8": opcodes and registers by name, and `_` for no register.
/// Throws if a name is unknown, but takes any operands for any opcode.
std::vector<ConcreteInstruction> parse_instructions(const Target& target, const std::string& text);

}  // namespace tablewright::test
