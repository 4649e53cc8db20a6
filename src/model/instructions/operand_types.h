// What the records that operands have as their types say: registers, roles, parts and defaults.
#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "model/instructions/operands.h"
#include "records/value_ref.h"

namespace tablewright {

class RecordSet;
class Target;
struct Class;
struct FieldWidths;
struct Record;

/// A part of `Target`: what the records that operands have as their types say.
class OperandTypes {
 public:
  explicit OperandTypes(const Target& target);

  /// The registers that a slot may hold.
  struct Registers {
    enum class Kind : std::uint8_t {
      kNone,
      kClass,
      /// A `RegClassByHwMode`.
      kClassByMode,
      /// A `PointerLikeRegClass`. From LLVM 22 on, the target has yet to replace it.
      kPointer,
    };

    Kind kind = Kind::kNone;
    const Record* record = nullptr;
  };
  Registers registers_of(const Record& type) const;
  /// What the target's `getPointerRegClass` knows a `PointerLikeRegClass` by. Throws a `Failure`.
  unsigned kind_of_pointer(const Record& pointer) const;

  struct Roles {
    bool is_predicate;
    bool is_optional_def;
    bool is_branch_target;

    auto operator<=>(const Roles&) const = default;
  };
  Roles roles_of(const Record& type) const;

  /// Each `Operand`, then each `RegisterOperand`, then each `RegisterClass`.
  std::vector<const Record*> all() const;
  bool is_among_all(const Record& type) const;

  /// `$addr.base` of each named type that has such parts.
  struct NamedPart {
    const Record* type;
    std::string_view name;
    std::size_t index;
  };
  std::vector<NamedPart> named_parts() const;

  /// X86's memory operands, by the number of bits that they refer to, where that is known.
  std::map<std::int64_t, std::vector<const Record*>> memory_types_by_size() const;

  struct ClassByMode {
    const Record* record;
    /// A register class, or null, for each of the `HardwareModes`.
    std::vector<const Record*> classes;
  };
  std::span<const ClassByMode> classes_by_mode() const { return classes_by_mode_; }

 private:
  const RecordSet& records_;
  const FieldWidths& widths_;
  const Class* operand_;
  const Class* register_operand_;
  const Class* register_class_;
  const Class* class_by_mode_;
  const Class* pointer_;
  const Class* predicate_;
  const Class* optional_def_;
  const Class* branch_target_;
  std::vector<const Record*> operands_;
  std::vector<ClassByMode> classes_by_mode_;
};

// Operands of class `OperandWithDefaultOps`, such as ARM's predicate and `cc_out`, which whoever
// writes an instruction as a dag may leave out.

bool has_default(const Operand& operand);

/// What `DefaultOps` gives each slot: 14 and `zero_reg` for `(ops (i32 14), (i32 zero_reg))`.
std::vector<ValueRef> default_values(const Operand& operand);

/// For each operand, the index of the dag's argument that fills it, or nothing if it takes its
/// default. The whole is nothing if the dag has too many arguments or too few.
///
/// Where only some defaults are left out, an argument goes to the first operand that it suits.
std::optional<std::vector<std::optional<unsigned>>> assign_arguments(const OperandList& operands,
                                                                     const Dag& dag);

}  // namespace tablewright
