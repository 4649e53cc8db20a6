// The operands of an instruction, at two levels. `(outs GPR:$rd), (ins (mem $base, $offset):$addr)`
// has two operands, `rd` and `addr`, and three slots, `rd`, `base` and `offset`. The slots are what
// a `MachineInstr` or an `MCInst` holds, and what generated code numbers.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tablewright {

class RecordSet;
struct Class;
struct Record;

enum class OperandKind : std::uint8_t {
  /// A register class, or a choice of one by mode.
  kRegisterClass,
  /// Of class `RegisterOperand`: a register class with methods of its own.
  kRegisterOperand,
  /// Of class `Operand`: an immediate, or anything made of several slots.
  kOperand,
  /// A register of the target's pointer class.
  kPointer,
  /// `unknown`, as in generic instructions.
  kUnknown,
};

struct Operand {
  /// Without `$`.
  std::string_view name;
  const Record* type;
  OperandKind kind;
  unsigned first_slot = 0;
  unsigned slot_count = 1;
  /// Whether the type lists its slots in `MIOperandInfo`, even if only one.
  bool has_parts = false;
  bool is_predicate = false;
  bool is_optional_def = false;

  /// Such as "MCOI::OPERAND_IMMEDIATE".
  std::string operand_type() const;
  /// Whether that is `OPERAND_MEMORY`, in any namespace.
  bool is_memory() const;
  std::string_view print_method() const;
};

struct OperandSlot {
  /// An index into `OperandList::operands`.
  unsigned operand;
  /// The part's type, or the operand's if it has no parts. Null if `MIOperandInfo` gives no record.
  const Record* type;
  /// What this instruction calls the part: `base` in `(mem $base, $offset):$addr`. May be empty.
  std::string_view name = {};
  /// What the operand's type calls the part, for `$addr.base`. May be empty.
  std::string_view member = {};
  /// The C++ method that encodes it, or empty. Unless the instruction names the parts, the first
  /// slot has the method of the whole operand.
  std::string_view encoder = {};
  /// For an input, the output slot that must hold the same register.
  std::optional<unsigned> tied_to = {};
  bool is_early_clobber = false;
  /// Whether the instruction's `DisableEncoding` names it. LLVM 22 dropped that field.
  bool is_encoding_disabled = false;
};

struct OperandList {
  /// Outputs first. `variable_ops` is not among them.
  std::vector<Operand> operands;
  std::vector<OperandSlot> slots;
  unsigned output_count = 0;
  bool is_variadic = false;

  std::span<const OperandSlot> slots_of(const Operand& operand) const {
    return std::span(slots).subspan(operand.first_slot, operand.slot_count);
  }
  bool is_output(unsigned slot) const { return slots[slot].operand < output_count; }

  /// Null if there is none. Names of parts do not count.
  const Operand* find_operand(std::string_view name) const;
  /// The slot of a named part, or the first slot of a named operand.
  std::optional<unsigned> find_slot(std::string_view name) const;
  /// All names that `find_slot` knows, in order.
  std::vector<std::string_view> names() const;
  /// "; did you mean 'rd'?", or else what names there are: the end of a message about a bad name.
  Suggestion hint_for(std::string_view name) const;

  /// Whether `$addr` may stand for the first slot of an operand that has several.
  enum class Whole : std::uint8_t { kAllowed, kRefused };
  /// The slot that `$rd`, `$base` or `$addr.base` stands for. Throws a `Failure` at `instruction`.
  unsigned resolve(std::string_view reference, Whole whole, const Record& instruction) const;
};

/// Reads `OutOperandList` and `InOperandList`.
class OperandReader {
 public:
  explicit OperandReader(const RecordSet& records);

  /// Without constraints. Throws a `Failure` at the instruction.
  OperandList read(const Record& instruction) const;

 private:
  class Builder;

  const Class* register_operand_;
  const Class* operand_;
  const Class* register_class_like_;
  const Class* register_class_;
  const Class* pointer_;
  const Class* unknown_;
  const Class* predicate_;
  const Class* optional_def_;
};

}  // namespace tablewright
