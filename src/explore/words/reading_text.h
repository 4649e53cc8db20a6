// Readings as `decode` and `encode` print them. docs/decode-encode.md describes both forms.
#pragma once

#include <string>

#include "explore/words/reading.h"

namespace tablewright {

/// Whole lines.
std::string reading_text(const Target& target, const Reading& reading);
/// One object, on one line.
std::string reading_json(const Target& target, const Reading& reading);

}  // namespace tablewright
