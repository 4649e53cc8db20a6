// The fields of an instruction word, with the numbers and registers that they can hold. Values are
// raw: they are what an operand's C++ encoder method would return, not what it would be given.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostics.h"
#include "base/wide_word.h"
#include "model/encodings/stored_encoding.h"

namespace tablewright {

class Target;
struct Register;

/// All the bits of a word that carry one value.
struct WordField {
  /// Without `$`.
  std::string_view name;
  std::optional<unsigned> slot;
  std::string_view encoder;
  std::vector<FieldRun> runs = {};
  /// The bits of the value that the word keeps. The highest is always one of them.
  WideWord kept = {};

  unsigned width() const { return kept.width(); }
};

/// The fields within the `size` bytes that the instruction takes, in the order of its operands. The
/// slices that a dag takes of one operand make one field.
std::vector<WordField> word_fields(const Encoding& encoding, unsigned size);

/// The word, as wide as the instruction's size, with one value for each field.
WideWord pack_word(const StoredEncoding& encoding, std::span<const WordField> fields,
                   std::span<const WideWord> values);

/// Nothing if a bit of the value stands twice in the word and the two disagree.
std::optional<WideWord> unpack_field(const WordField& field, const WideWord& word);

/// Reads a number in decimal, or after `0x` or `0b`. A negative one becomes two's complement.
/// Throws a `Failure` if the text is no number or the word would lose a bit of it.
WideWord parse_field_value(const WordField& field, std::string_view text);

/// Decimal up to 64 bits, and hexadecimal for a wider value.
std::string number_text(const WideWord& value);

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
