#include "cli/outputs.h"

#include <filesystem>
#include <system_error>

#include "base/diagnostics.h"
#include "base/files.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

/// Replacing the file behind /dev/stdout would cut a build's log off from all that follows.
bool is_standard_output(std::string_view path) {
  return path == kStandardStream || path == "/dev/stdout";
}

}  // namespace

bool is_stream(const std::string& path) {
  std::error_code ignored;
  return is_standard_output(path) || std::filesystem::is_character_file(path, ignored);
}

std::string extra_path(const std::string& main, std::string_view suffix) {
  return std::filesystem::path(main).replace_extension().string().append(suffix);
}

void refuse_to_overwrite(const RecordSet& records, const std::string& path) {
  std::error_code ignored;
  if (is_standard_output(path) || !std::filesystem::is_regular_file(path, ignored)) return;
  std::vector<std::string_view> sources = records.sources.included_paths();
  sources.push_back(records.root->path);
  for (const std::string_view source : sources) {
    if (!std::filesystem::equivalent(path, source, ignored)) continue;
    fail(Location::kNowhere, "output-is-input", "'{}' is both an input and an output", path);
  }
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

void write_outputs(const CommandLine& line, const Output& output, const Console& console) {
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

}  // namespace tablewright
