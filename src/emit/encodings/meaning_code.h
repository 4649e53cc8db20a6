// The formulas of a plan's meanings as three functions, each a switch on a field's `meaning`:
// `value_in(meaning, word)`, `is_valid_in(meaning, word)` and `bits_for(meaning, word, value)`.
#pragma once

#include <string_view>

#include "emit/encodings/plan.h"
#include "emit/encodings/source_text.h"

namespace tablewright {

class CodeWriter;

struct CodeStyle {
  Language language;
  /// Of each name at the top level, for C.
  std::string_view prefix;
  /// Whether the functions take a `Word`, which is an array of limbs, and not 64 bits.
  bool is_wide;
};

/// With the helpers that they call.
void write_meaning_functions(CodeWriter& out, const EncodingsPlan& plan, const CodeStyle& style);

}  // namespace tablewright
