// Readings as `decode` and `encode` print them. docs/decode-encode.md describes both forms.
#pragma once

#include <string>

#include "base/json_writer.h"
#include "explore/words/reading.h"

namespace tablewright {

/// Whole lines.
std::string reading_text(const Target& target, const Reading& reading);
void fill_reading(JsonWriter& json, const Target& target, const Reading& reading);

}  // namespace tablewright
