// What the decoder is told about the operands of each instruction.
#pragma once

#include <string_view>
#include <utility>
#include <vector>

namespace tablewright {
class Target;
struct FieldWidths;
}  // namespace tablewright

namespace tablewright::x86 {

/// The length of each set in the decoder's table.
constexpr unsigned kMaxOperands = 6;

/// The ends of two enumerators: how to read the operand, and what it is.
struct OperandSpecifier {
  std::string_view encoding;
  std::string_view type;

  bool operator==(const OperandSpecifier&) const = default;
  template <typename Hash>
  friend Hash AbslHashValue(Hash hash, const OperandSpecifier& it) {
    return Hash::combine(std::move(hash), it.encoding, it.type);
  }
};

using OperandSet = std::vector<OperandSpecifier>;

struct OperandSets {
  /// Each once, in the order of first use.
  std::vector<OperandSet> sets;
  /// An index into `sets` for every instruction of the `InstructionSet`.
  std::vector<unsigned> set_of;
};

/// Throws a `Failure` for the instructions whose operands the decoder could not read.
OperandSets plan_operand_sets(const Target& target, const FieldWidths& widths);

}  // namespace tablewright::x86
