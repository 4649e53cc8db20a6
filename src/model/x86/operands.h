// X86's operands: what their types stand for, and where in an instruction's bytes each is.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "model/x86/instructions.h"

namespace tablewright::x86 {

/// The records of types do not say what they stand for: `GR32`, `i64i8imm` and `vy32mem` tell only
/// by their names.
enum class TypeKind : std::uint8_t {
  // Registers.
  kGeneral,
  kX87,
  kMmx,
  kXmm,
  kYmm,
  kZmm,
  kMask,
  kMaskPair,
  kTile,
  kTilePair,
  kSegment,
  kDebug,
  kControl,
  kBounds,
  // Memory that ModR/M addresses.
  kMemory,
  kMemoryWithSib,
  kMemoryByXmm,
  kMemoryByYmm,
  kMemoryByZmm,
  // The rest.
  kStringSource,
  kStringDestination,
  kAbsoluteAddress,
  kBranchTarget,
  kImmediate,
  kUnsignedImmediate,
  kRounding,
  kCondition,
  kDefaultFlags,
};

struct OperandType {
  TypeKind kind;
  /// The smallest number in the name, or 0. For a general register, an immediate or a branch
  /// target, that is its width in the encoding.
  unsigned width = 0;
  /// Whether the name has a larger number too, as `i64i8imm` and `GR32orGR64` do.
  bool is_widened = false;

  bool is_register() const { return kind <= TypeKind::kBounds; }
  bool is_memory() const { return kind >= TypeKind::kMemory && kind <= TypeKind::kMemoryByZmm; }
};

/// Nothing for a name that follows none of X86's conventions.
std::optional<OperandType> find_operand_type(std::string_view name);

/// Where in an instruction's bytes an operand is.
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
