#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <span>
#include <string_view>
#include <vector>

namespace tablewright {

class RecordSet;
class Target;
struct Class;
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
      /// A `PointerLikeRegClass`, which the target has yet to replace.
      kPointer,
    };

    Kind kind = Kind::kNone;
    const Record* record = nullptr;
  };
  Registers registers_of(const Record& type) const;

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

}  // namespace tablewright
