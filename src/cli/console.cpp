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

}  // namespace

Console standard_console() {
  return {
      .read_input = [] { return read_standard_input(limits::kFileBytes); },
      .write_output = write_standard_output,
      .write_error =
          [](std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); },
      .shows_colour = isatty(STDERR_FILENO) != 0 && environment("TERM") != "dumb" &&
                      environment("NO_COLOR").empty(),
  };
}

}  // namespace tablewright
