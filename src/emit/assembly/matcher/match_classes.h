// Each word of a spelling wants an operand of one match class. The classes are numbered so that a
// narrower one comes first, and so forms that are sorted by class are tried from the narrowest on.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/bit_set.h"
#include "model/assembly/operand_classes.h"

namespace tablewright::matcher {

struct Spellings;

/// A place in `MatchClasses::all`.
using ClassIndex = unsigned;
/// Generated code has two classes before ours, `InvalidMatchClass` and `OptionalMatchClass`.
constexpr unsigned kOptionalClassValue = 1;
constexpr unsigned kFirstClassValue = 2;

struct MatchClass {
  /// In the order of the classes.
  enum class Kind : std::uint8_t { kToken, kRegisters, kRegistersByMode, kOperand };

  Kind kind = Kind::kToken;
  /// The enumerator is `MCK_<name>`.
  std::string name = {};
  /// A token's text, or the names of the records that it stands for. A set of registers that is
  /// only an intersection has none.
  std::string text = {};
  /// Where errors about it are reported. Null for an intersection.
  const Record* origin = nullptr;
  /// Of a `kOperand`.
  const OperandClass* operand = nullptr;
  MismatchError mismatch = {};
  /// All others that accept what it accepts.
  BitSet supers = {};

  bool is_optional() const { return operand != nullptr && operand->is_optional; }
  bool has_parser() const { return operand != nullptr && !operand->parse_method.empty(); }
};

class MatchClasses {
 public:
  /// Throws a `Failure`.
  MatchClasses(const Target& target, const Spellings& spellings);

  std::span<const MatchClass> all() const { return classes_; }
  const MatchClass& operator[](ClassIndex index) const { return classes_[index]; }

  /// For a word of the spellings.
  ClassIndex of_token(std::string_view text) const { return by_token_.at(text); }
  /// For a register number, or 0. Nothing if no class has it.
  std::optional<ClassIndex> of_register(unsigned number) const { return by_register_[number]; }
  /// For the type of an operand. Throws a `Failure` at the type.
  ClassIndex of_type(const Record& type) const;
  /// For each hardware mode, what each `kRegistersByMode` class stands for, if anything.
  std::span<const std::vector<std::optional<ClassIndex>>> by_mode() const { return by_mode_; }

 private:
  void add_tokens(const Target& target, const Spellings& spellings);
  void add_registers(const Target& target, const BitSet& named_registers);
  void add_registers_by_mode(const Target& target);
  void add_operands();
  void check_names() const;

  const OperandClasses& operand_classes_;
  std::vector<MatchClass> classes_;
  absl::flat_hash_map<std::string_view, ClassIndex> by_token_;
  absl::flat_hash_map<const Record*, ClassIndex> by_record_;
  std::vector<std::optional<ClassIndex>> by_register_;
  std::vector<std::vector<std::optional<ClassIndex>>> by_mode_;
};

/// Any text as part of an identifier: "a.b_" gives "a_DOT_b_95_".
std::string mangle(std::string_view text);

}  // namespace tablewright::matcher
