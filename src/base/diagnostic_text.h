#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <string_view>

#include "base/diagnostics.h"
#include "base/source_files.h"

namespace tablewright {

/// The numbers are those of the terminal's escape sequences.
enum class Colour : std::uint8_t { kBold = 1, kFaint = 2, kRed = 31, kGreen, kMagenta = 35, kCyan };

/// `text`, in bold colour if `enabled`.
inline std::string painted(bool enabled, Colour colour, std::string_view text) {
  if (!enabled) return std::string(text);
  return fmt::format("\x1b[{}{}m{}\x1b[0m", colour >= Colour::kRed ? "1;" : "",
                     static_cast<int>(colour), text);
}

/// The diagnostic as a compiler would print it: includes, place, message, source line and notes.
std::string render(const Diagnostic& diagnostic, const SourceFiles& sources, bool colour);
std::string render(const Note& note, const SourceFiles& sources, bool colour);

}  // namespace tablewright
