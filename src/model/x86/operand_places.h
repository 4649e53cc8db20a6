// Where in an X86 instruction's bytes each of its operands is.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "model/x86/instructions.h"
#include "model/x86/operand_types.h"

namespace tablewright::x86 {

enum class Place : std::uint8_t {
  kReg,
  kRm,
  kVvvv,
  kWriteMask,
  kOpcode,
  /// After the ModR/M byte and the address. Operands that no form has a place for count too, such
  /// as a rounding mode or the implied address of a string instruction.
  kImmediate,
  /// An output that is wherever the input tied to it is.
  kTied,
};

struct PlacedOperand {
  Place place;
  OperandType type;
  /// For `Place::kTied`, the input's index among the operands.
  unsigned input = 0;
};

/// Remembers the types that it has met, so use one for many instructions, and on one thread.
class OperandPlacer {
 public:
  explicit OperandPlacer(const RecordSet& records);

  /// The operands in order, as far as the form has places. Throws a `Failure` at the instruction
  /// if one is missing, or is of a type that its place cannot hold.
  std::vector<PlacedOperand> place(const EncodedInstruction& encoded);

 private:
  OperandType type_of(const Operand& operand, const Record& instruction);

  /// By `Record::index`.
  std::vector<std::optional<OperandType>> types_;
};

}  // namespace tablewright::x86
