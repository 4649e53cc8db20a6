// Operands as a user types them: "EAX,noreg,-8,_".
#pragma once

#include <string>
#include <string_view>

#include "model/predicates/concrete_instruction.h"

namespace tablewright {

class Diagnostics;
class Target;
struct OperandList;

/// As a constraint would write it, without `$`: "rd", "base" or "addr.base".
std::string slot_name(const OperandList& list, unsigned index);

/// Throws a `Failure` unless each slot gets a value that it can hold. Warns of tied slots that
/// differ.
std::vector<OperandValue> parse_operands(const Target& target, const Instruction& instruction,
                                         std::string_view text, Diagnostics& diagnostics);

std::string operand_text(const OperandValue& value);

}  // namespace tablewright
