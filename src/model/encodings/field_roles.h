// What the bits of an encoded field stand for.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace tablewright {

class Target;
struct Class;
struct EncodedField;
struct Instruction;
struct Record;

enum class FieldRole : std::uint8_t {
  kRegister,
  kImmediate,
  /// A condition under which the instruction runs.
  kPredicate,
  /// Registers and immediates, packed by an encoder method in a way that the description hides.
  kMixed,
  /// Anything else, such as ARM's `s` bit or a field that names no operand.
  kOther,
};

constexpr std::string_view name_of(FieldRole role) {
  constexpr std::array kNames{"register", "immediate", "predicate", "mixed", "other"};
  return kNames[static_cast<std::size_t>(role)];
}

/// A part of `Target`: tells registers from immediates by the types of operands.
class FieldRoles {
 public:
  explicit FieldRoles(const Target& target);

  FieldRole of(const Instruction& instruction, const EncodedField& field) const;

 private:
  FieldRole of_type(const Record* type) const;

  const Class* operand_;
  const Class* unknown_;
};

/// The type of what `field` encodes: the whole operand's, unless the field names one part of it.
/// Null if the field matches no operand.
const Record* type_of(const Instruction& instruction, const EncodedField& field);

}  // namespace tablewright
