// What the types of X86's operands stand for. Their records do not say: `GR32`, `i64i8imm` and
// `vy32mem` tell only by their names.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace tablewright::x86 {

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

}  // namespace tablewright::x86
