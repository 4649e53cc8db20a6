// The C++ with which an operand's type says whether a value suits it.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "records/record.h"

namespace tablewright {

/// What such code looks at.
enum class OperandLevel : std::uint8_t {
  /// `MCOp`, an `MCOperand`.
  kAssembly,
  /// `Imm`, the value of a `MachineOperand`.
  kCodeGeneration,
};

constexpr std::string_view operand_code_field(OperandLevel level) {
  return level == OperandLevel::kAssembly ? "MCOperandPredicate" : "ImmediateCode";
}

/// Statements that return a `bool`. Nothing if the type has none.
inline std::optional<std::string_view> operand_code(const Record& type, OperandLevel level) {
  return type.get_optional_string(operand_code_field(level));
}

}  // namespace tablewright
