// The fields of an instruction word. Their values are raw: they are what an operand's C++ encoder
// method would return, not what it would be given.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/wide_word.h"
#include "model/encodings/stored_encoding.h"

namespace tablewright {

struct OperandList;

/// All the bits of a word that carry one value.
struct WordField {
  /// Without `$`.
  std::string_view name;
  std::optional<unsigned> slot;
  std::string_view encoder;
  std::vector<FieldRun> runs = {};
  /// The bits of the value that the word keeps. The highest is always one of them.
  WideWord kept = {};

  /// Whether its name is that of a whole operand, and not of one part.
  bool is_whole_operand(const OperandList& operands) const;
  unsigned width() const { return kept.width(); }
};

/// The fields within the `size` bytes that the instruction takes, in the order of its operands. The
/// slices that a dag takes of one operand make one field.
std::vector<WordField> word_fields(const Encoding& encoding, unsigned size);

/// Overwrites the field's bits in `word`.
void pack_field(const WordField& field, const WideWord& value, WideWord& word);

/// Nothing if a bit of the value stands twice in the word and the two disagree.
std::optional<WideWord> unpack_field(const WordField& field, const WideWord& word);

}  // namespace tablewright
