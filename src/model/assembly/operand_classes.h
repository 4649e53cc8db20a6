// How an assembler recognises an operand and tests its value, and how it turns it into operands of
// an `MCInst`.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "records/record.h"

namespace tablewright {

class Target;

/// What is reported if an operand is not of the class that is wanted.
struct MismatchError {
  /// The enumerator is `Match_<type>`. Empty for the general error.
  std::string_view type = {};
  /// As it stands between the quotes of a C++ literal. May be empty.
  std::string_view message = {};

  /// Takes what an operand class or a register class sets. A message without a type gets `name`.
  void read(const Record& record, std::string_view name);
};

/// A record of class `AsmOperandClass`.
struct OperandClass {
  const Record* record;
  std::string_view name;
  /// Those that contain it.
  std::vector<const Record*> supers;
  /// Methods of the target's operand, which test it and add it to an `MCInst`.
  std::string test_method;
  std::string render_method;
  /// Methods of the target's parser: one that reads it, if any, and one that makes it when it is
  /// optional and left out.
  std::string_view parse_method;
  std::string default_method;
  bool is_optional;
  MismatchError mismatch = {};
};

/// A part of `Target`.
class OperandClasses {
 public:
  explicit OperandClasses(const Target& target);

  /// In natural order of name.
  std::span<const OperandClass> all() const { return classes_; }
  /// What recognises an operand of that type: an `AsmOperandClass`, or else a register class or a
  /// choice of one by mode. Never null: it throws a `Failure` at the type.
  const Record* recogniser_of(const Record& type) const;

 private:
  const Class* operand_;
  const Class* register_operand_;
  const Class* register_class_;
  const Class* register_class_like_;
  std::vector<OperandClass> classes_;
};

/// An operand's type may have C++ that says whether a value suits it. This is what that looks at.
enum class OperandLevel : std::uint8_t {
  /// `MCOp`, an `MCOperand`.
  kAssembly,
  /// `Imm`, the value of a `MachineOperand`.
  kCodeGeneration,
};

constexpr std::string_view operand_code_field(OperandLevel level) {
  return level == OperandLevel::kAssembly ? "MCOperandPredicate" : "ImmediateCode";
}

/// Statements that return a `bool`. Nothing if the type has none.
inline std::optional<std::string_view> operand_code(const Record& type, OperandLevel level) {
  return type.get_optional_string(operand_code_field(level));
}

}  // namespace tablewright
