// The registers that a field of an instruction word can name.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/diagnostics.h"
#include "explore/words/word_fields.h"

namespace tablewright {

class Target;
struct Register;

struct RegisterChoice {
  /// A tuple goes by its first register.
  const Register* named;
  /// What the field holds for it. Nothing if the field cannot tell it from a lower register.
  std::optional<WideWord> value;
};

/// A register's name in assembly, or else its record's.
std::string_view register_name(const Register& named);

struct RegisterField {
  const Record* register_class;
  /// In the order of the class.
  std::vector<RegisterChoice> choices;

  /// Null if no register of the class has that value.
  const RegisterChoice* with_value(const WideWord& value) const;
  /// Of a register's record name, assembly name or alternative name, in either case. Throws a
  /// `Failure` if the class has no such register or the field cannot hold it.
  WideWord value_of(std::string_view name, const WordField& field) const;
};

/// Nothing unless the field holds a register's number as it is, with no encoder method between.
/// Without a `mode`, a class that depends on it has the registers of all modes.
std::optional<RegisterField> register_field(const Target& target, const Instruction& instruction,
                                            const WordField& field, const HardwareMode* mode);

/// Throws a `Failure`: `operand` was given `word`, which is not among its class's `members`.
[[noreturn]] void refuse_register(std::string_view word, std::string_view operand,
                                  const Record& register_class,
                                  std::span<const std::string_view> members,
                                  std::string_view hint = "");

}  // namespace tablewright
