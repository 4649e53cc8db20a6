#include "cli/outputs.h"

#include <filesystem>
#include <system_error>

#include "base/diagnostic_text.h"
#include "base/files.h"

namespace tablewright {
namespace {

/// A path as Make and Ninja read it back.
std::string escaped(std::string_view path) {
  std::string text;
  std::size_t backslashes = 0;
  for (const char next : path) {
    if (next == ' ') text.append(backslashes + 1, '\\');
    if (next == '#') text += '\\';
    if (next == '$') text += '$';
    text += next;
    backslashes = next == '\\' ? backslashes + 1 : 0;
  }
  return text;
}

std::string dependency_rule(std::string_view output, const SourceFiles& sources) {
  std::string rule = escaped(output) + ':';
  for (const std::string_view path : sources.included_paths()) rule += ' ' + escaped(path);
  return rule + '\n';
}

}  // namespace

void write_text(const std::string& path, std::string_view text, bool only_if_changed,
                const Console& console) {
  try {
    if (path == kStandardStream) {
      console.write_output(text);
    } else if (!only_if_changed || !file_holds(path, text)) {
      replace_file(path, text);
    }
  } catch (const std::system_error& cause) {
    fail(Location::kNowhere, "cannot-write", "cannot write {}: {}",
         path == kStandardStream ? "to standard output" : fmt::format("'{}'", path),
         cause.code().message());
  }
}

void write_outputs(const CommandLine& line, const Output& output, const SourceFiles& sources,
                   const Console& console) {
  if (line.output == kStandardStream) {
    write_text(line.output, output.text, false, console);
    for (const Output::Extra& extra : output.extras)
      write_text(line.output, extra.text, false, console);
    return;
  }
  // Even beside an unchanged output: Ninja consumes the depfile, and wants it anew each time.
  if (!line.depfile.empty()) {
    write_text(line.depfile, dependency_rule(line.output, sources), false, console);
  }
  const std::string stem = std::filesystem::path(line.output).replace_extension();
  for (const Output::Extra& extra : output.extras) {
    write_text(stem + extra.suffix, extra.text, line.write_if_changed, console);
  }
  // Last, so that a build never takes a failed run for a finished one.
  write_text(line.output, output.text, line.write_if_changed, console);
}

void print_diagnostics(const Diagnostics& diagnostics, const RecordSet* records,
                       std::string_view program, const Console& console) {
  const SourceFiles none;
  for (const Diagnostic& diagnostic : diagnostics.all()) {
    std::string text =
        render(diagnostic, records != nullptr ? records->sources : none, console.shows_colour);
    // In a build's log, a message with no place would not say whose it is.
    if (diagnostic.where == Location::kNowhere) text = fmt::format("{}: {}", program, text);
    console.write_error(text);
  }
}

}  // namespace tablewright
