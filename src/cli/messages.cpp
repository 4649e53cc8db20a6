#include "cli/messages.h"

#include "base/diagnostic_text.h"
#include "records/record_set.h"

namespace tablewright {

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

}  // namespace tablewright
