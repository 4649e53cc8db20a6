#include "emit/encodings/user_text.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>

#include <system_error>

#include "base/diagnostics.h"
#include "base/source_files.h"
#include "records/record_set.h"

namespace tablewright {

std::vector<std::string> split_words(std::string_view text, std::string_view separators) {
  std::vector<std::string> words = absl::StrSplit(
      std::string(text), absl::ByAnyChar(std::string(separators)), absl::SkipWhitespace());
  for (std::string& word : words) absl::StripAsciiWhitespace(&word);
  return words;
}

std::vector<std::string> split_lines(std::string_view text) {
  std::vector<std::string> lines = absl::StrSplit(std::string(text), '\n');
  if (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

std::string read_user_file(const std::string& path) {
  try {
    return std::string(SourceFiles().open(path).text);
  } catch (const std::system_error& cause) {
    fail(Location::kNowhere, "unreadable-file", "cannot read '{}': {}", path,
         cause.code().message());
  }
}

const SourceFile* find_side_file(const RecordSet& records, std::string_view path) {
  for (Location at{1}; at < records.start();) {
    const SourceFile* file = records.sources.position(at).file;
    if (file->path == path) return file;
    at = file->start + file->text.size() + 1;
  }
  return nullptr;
}

}  // namespace tablewright
