// Putting values into an instruction word and taking them out again. Values are raw: they are what
// an operand's C++ encoder method would return, not what it would be given.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/wide_word.h"
#include "model/encodings/stored_encoding.h"

namespace tablewright {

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

}  // namespace tablewright
