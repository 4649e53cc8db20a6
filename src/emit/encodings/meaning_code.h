// The formulas of a plan's meanings as three functions, each a switch on a field's `meaning`:
// `value_in(meaning, word)`, `is_valid_in(meaning, word)` and `bits_for(meaning, word, value)`.
#pragma once

#include "emit/encodings/formula_code.h"
#include "emit/encodings/plan.h"

namespace tablewright {

class CodeWriter;

/// With the helpers that they call.
void write_meaning_functions(CodeWriter& out, const EncodingsPlan& plan, const CodeStyle& style);

}  // namespace tablewright
