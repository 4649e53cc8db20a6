// Which registers a field can hold, and the bits that stand for each.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "model/encodings/word_fields.h"

namespace tablewright {

class Target;
struct Register;

struct RegisterChoice {
  /// Null for a value that stands for no register at all.
  const Register* member;
  /// The same, except that a tuple goes by its first register.
  const Register* named;
  /// Its `HWEncoding`, as a rule: 8 for RISC-V's x8, even in a field that holds 0 for it.
  std::int64_t number;
  /// What the field holds for it. Nothing if the field cannot tell it from a lower register.
  std::optional<WideWord> value;
};

/// Its name in assembly, its record's, and its alternative ones.
std::vector<std::string_view> all_names_of(const Register& named);
/// The first of those.
std::string_view register_name(const Register& named);

struct RegisterField {
  const Record* register_class;
  /// In the order of the class.
  std::vector<RegisterChoice> choices;
};

/// For a field that holds the bits `kept` of a register's own number. Without a `mode`, a class
/// that depends on it has the registers of all modes.
RegisterField registers_by_number(const Target& target, const Record& register_class,
                                  const WideWord& kept, const HardwareMode* mode);

/// Whether no encoder method, and no rule of the target, stands between the operand and the field.
bool holds_operand_as_it_is(const Instruction& instruction, const WordField& field);

/// Nothing unless the field holds a register's number as it is.
std::optional<RegisterField> register_field(const Target& target, const Instruction& instruction,
                                            const WordField& field, const HardwareMode* mode);

}  // namespace tablewright
