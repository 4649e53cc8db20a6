#include "cli/console.h"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "base/files.h"
#include "base/limits.h"

namespace tablewright {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool obeys_escapes(int stream) { return isatty(stream) != 0 && environment("TERM") != "dumb"; }

bool shows_colour(int stream) { return obeys_escapes(stream) && environment("NO_COLOR").empty(); }

}  // namespace

Console standard_console() {
  return {
      .read_input = [] { return read_standard_input(limits::kFileBytes); },
      .write_output = write_standard_output,
      .write_error =
          [](std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); },
      .shows_colour = shows_colour(STDERR_FILENO),
      .shows_colour_in_output = shows_colour(STDOUT_FILENO),
      .shows_progress = obeys_escapes(STDERR_FILENO),
  };
}

}  // namespace tablewright
