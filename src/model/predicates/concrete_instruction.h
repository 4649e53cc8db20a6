#pragma once

#include <cstdint>
#include <vector>

namespace tablewright {

struct Instruction;
struct Register;

/// What one slot of an instruction holds.
struct OperandValue {
  enum class Kind : std::uint8_t {
    /// Not chosen yet, so that whatever depends on it is unknown.
    kOpen,
    kRegister,
    kImmediate,
  };

  Kind kind = Kind::kOpen;
  /// Null for no register, as in an address without an index.
  const Register* named_register = nullptr;
  std::int64_t immediate = 0;

  static OperandValue of_register(const Register* named) { return {Kind::kRegister, named}; }
  static OperandValue of_immediate(std::int64_t value) {
    return {Kind::kImmediate, nullptr, value};
  }
};

/// An instruction whose registers have been allocated.
struct ConcreteInstruction {
  /// A member of the target's `InstructionSet`.
  const Instruction* instruction = nullptr;
  /// One for each slot, outputs first, and then any that `variable_ops` stands for.
  std::vector<OperandValue> operands;
};

}  // namespace tablewright
