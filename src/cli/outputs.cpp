#include "cli/outputs.h"

#include <filesystem>
#include <system_error>

#include "base/diagnostic_text.h"
#include "base/files.h"

namespace tablewright {
namespace {

/// Replacing the file behind /dev/stdout would cut a build's log off from all that follows.
bool is_standard_output(std::string_view path) {
  return path == kStandardStream || path == "/dev/stdout";
}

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

}  // namespace

std::string dependency_rule(std::span<const std::string_view> outputs,
                            std::span<const std::string_view> inputs) {
  std::string rule;
  for (const std::string_view path : outputs) rule.append(rule.empty() ? "" : " ") += escaped(path);
  rule += ':';
  for (const std::string_view path : inputs) rule.append(" ") += escaped(path);
  return rule + '\n';
}

bool is_stream(const std::string& path) {
  std::error_code ignored;
  return is_standard_output(path) || std::filesystem::is_character_file(path, ignored);
}

std::string extra_path(const std::string& main, std::string_view suffix) {
  return std::filesystem::path(main).replace_extension().string().append(suffix);
}

void write_text(const std::string& path, std::string_view text, bool only_if_changed,
                const Console& console) {
  try {
    if (is_standard_output(path)) {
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
  // Even beside an unchanged output: Ninja consumes the depfile, and wants it anew each time.
  if (!line.depfile.empty()) {
    const std::string_view target = line.output;
    std::vector<std::string_view> inputs = sources.included_paths();
    inputs.insert(inputs.end(), line.load.side_files.begin(), line.load.side_files.end());
    // CMake turns a rule without inputs into an empty file, and Ninja then reruns the job each
    // time.
    if (inputs.empty() && line.load.path != kStandardStream) inputs.emplace_back(line.load.path);
    write_text(line.depfile, dependency_rule({&target, 1}, inputs), false, console);
  }
  if (is_stream(line.output)) {
    write_text(line.output, output.text, false, console);
    for (const Output::Extra& extra : output.extras)
      write_text(line.output, extra.text, false, console);
    return;
  }
  for (const Output::Extra& extra : output.extras) {
    write_text(extra_path(line.output, extra.suffix), extra.text, line.write_if_changed, console);
  }
  // Last, so that a build never takes a failed run for a finished one.
  write_text(line.output, output.text, line.write_if_changed, console);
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

}  // namespace tablewright
