// What a record means where it stands in a pattern. It is worked out once for each record.
#pragma once

#include <cstdint>
#include <string_view>

#include "model/patterns/terms/operators.h"

namespace tablewright {

struct Instruction;
struct Intrinsic;
struct MachineType;

/// A record of several of these classes has the first kind.
enum class TermKind : std::uint8_t {
  /// Neither of these two is left in a finished pattern.
  kFragment,
  /// `set`, or LLVM 19's `implicit`.
  kSet,
  /// An `SDNode` or an intrinsic.
  kSdNode,
  kInstruction,
  /// Of class `SDNodeXForm`.
  kTransform,
  // The rest are leaves, though a complex pattern may also have operands.
  kRegisterOperand,
  kRegisterClass,
  /// Of class `RegClassByHwMode`.
  kRegisterClassByMode,
  kRegister,
  kSubRegisterIndex,
  kValueType,
  kCondCode,
  kComplexPattern,
  /// Of class `PointerLikeRegClass`, in the releases whose patterns may have one.
  kPointerClass,
  /// The records `node`, `srcvalue`, `zero_reg`, `immAllOnesV`, `immAllZerosV` and
  /// `undef_tied_input`.
  kAnyNode,
  kSourceValue,
  kZeroRegister,
  kAllOnes,
  kAllZeros,
  kUndefinedInput,
  /// Of class `Operand`.
  kOperand,
  /// `?:$name`, or just `$name`.
  kUnset,
  kNumber,
  /// A record that cannot stand in a pattern.
  kOther,
};

/// A record of class `SDNodeXForm`: C++ that makes an operand of a result from a matched node.
struct NodeTransform {
  /// Its `Opcode`: what kind of node it takes.
  const TypedSdNode* input;
  /// Empty if it changes nothing.
  std::string_view code;
};

struct Term {
  TermKind kind;
  /// For an intrinsic, the `SDNode` that calls it: `intrinsic_void`, `intrinsic_w_chain` or
  /// `intrinsic_wo_chain`. Null for `?` and for a number.
  const Record* record = nullptr;
  /// Of `record`.
  std::string_view name = {};

  /// Each is null unless the record is such a thing.
  const TypedSdNode* sd_node = nullptr;
  const Intrinsic* intrinsic = nullptr;
  const TypedComplexPattern* complex = nullptr;
  const Instruction* instruction = nullptr;
  const NodeTransform* transform = nullptr;
  /// Of a register class or a `RegisterOperand`: the `RegisterClass` or `RegClassByHwMode`.
  const Record* register_class = nullptr;
  /// Of a `ValueType`: the type that it names. Null if that depends on the mode.
  ///
  /// Of an instruction: the type of the first register in its `Defs`, if all classes that hold
  /// that register agree on one. A node of the instruction then gives one value more.
  const MachineType* type = nullptr;
  /// The `NumOperands` of a complex pattern, the length of an `MIOperandInfo`, or else 1.
  unsigned slot_count = 1;
  /// Whether a `RegisterOperand` is a `RegisterByHwMode`, and so does not stand for its class.
  bool is_register_by_mode = false;
};

constexpr std::uint16_t bit_of(NodeProperty property) {
  return static_cast<std::uint16_t>(1U << static_cast<unsigned>(property));
}

}  // namespace tablewright
