#include "cli/console.h"

#include <cstdio>
#include <cstdlib>

#include "base/limits.h"
#include "base/system/files.h"

namespace tablewright {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool obeys_escapes(Stream stream) { return is_terminal(stream) && environment("TERM") != "dumb"; }

bool shows_colour(Stream stream) {
  return obeys_escapes(stream) && environment("NO_COLOR").empty();
}

}  // namespace

Console standard_console() {
  return {
      .read_input = [] { return read_standard_input(limits::kFileBytes); },
      .write_output = write_standard_output,
      .write_error =
          [](std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); },
      .shows_colour = shows_colour(Stream::kError),
      .shows_colour_in_output = shows_colour(Stream::kOutput),
      .shows_progress = obeys_escapes(Stream::kError),
  };
}

}  // namespace tablewright
