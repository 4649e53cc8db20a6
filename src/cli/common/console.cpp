#include "cli/common/console.h"

#include <cstdio>
#include <cstdlib>
#include <new>

#include "base/diagnostic_text.h"
#include "base/diagnostics.h"
#include "base/limits.h"
#include "base/system/files.h"
#include "base/system/memory.h"
#include "base/system/threads.h"
#include "records/record_set.h"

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

Diagnostic lack_of_memory() {
  Diagnostic problem = error(Location::kNowhere, "out-of-memory", "out of memory");
  const MemoryLimits limits = memory_limits();
  for (const auto& [letter, bytes] : {std::pair('v', limits.addresses), {'d', limits.data}}) {
    if (bytes == MemoryLimits::kNone) continue;
    problem.note(Location::kNowhere, "'ulimit -{}' allows only {} KiB", letter, bytes / 1024);
  }
  return problem;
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

void show_progress(const Console& console, std::string_view text) {
  if (console.shows_progress) console.write_error(fmt::format("\r{}\x1b[K", text));
}

void print_diagnostics(const Diagnostics& diagnostics, const RecordSet* records,
                       std::string_view program, const Console& console) {
  const SourceFiles none;
  print_diagnostics(diagnostics, records != nullptr ? records->sources : none, program, console);
}

void print_diagnostics(const Diagnostics& diagnostics, const SourceFiles& sources,
                       std::string_view program, const Console& console) {
  for (const Diagnostic& diagnostic : diagnostics.all()) {
    std::string text = render(diagnostic, sources, console.shows_colour);
    // In a build's log, a message with no place would not say whose it is.
    if (diagnostic.where == Location::kNowhere) text = fmt::format("{}: {}", program, text);
    console.write_error(text);
  }
}

void run_guarded(Diagnostics& diagnostics, const std::function<void()>& work) {
  try {
    diagnostics.attempt([&] { run_on_large_stack(work); });
  } catch (const std::bad_alloc&) {
    diagnostics.report(lack_of_memory());
  }
}

}  // namespace tablewright
