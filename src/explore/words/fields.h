// What people type for a field of an instruction word: a number, a register or a named value.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "model/meanings/instruction_meaning.h"

namespace tablewright {

/// Reads raw bits in decimal, or after `0x` or `0b`. A negative number becomes two's complement.
/// Throws a `Failure` if the text is no number or the word would lose a bit of it.
WideWord parse_field_value(const WordField& field, std::string_view text);

/// The same, or else the name of one of the `registers`, which may be nothing.
WideWord parse_raw_value(const WordField& field, const std::optional<RegisterField>& registers,
                         std::string_view text);

/// Reads a value as assembly shows it, for the field that the user calls `name`. Throws a `Failure`
/// if the text is no number and none of its names.
std::int64_t parse_shown_value(const meanings::FieldValue& value, std::string_view name,
                               std::string_view text);

/// Decimal up to 64 bits, and hexadecimal for a wider value.
std::string number_text(const WideWord& value);

/// Throws a `Failure`: `operand` was given `word`, which is not among its class's `members`.
[[noreturn]] void refuse_register(std::string_view word, std::string_view operand,
                                  const Record& register_class,
                                  std::span<const std::string_view> members,
                                  std::string_view hint = "");

}  // namespace tablewright
