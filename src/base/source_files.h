#pragma once

#include <deque>
#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "base/location.h"

namespace tablewright {

/// The path of a description that came through standard input.
constexpr std::string_view kStandardInputPath = "<stdin>";

/// One reading of a file. A file that is included twice has two, with separate locations.
struct SourceFile {
  std::string_view path;
  /// Followed by a zero byte, at which the lexer stops.
  std::string_view text;
  Location start;
  Location included_at;
  /// The name after `include`.
  std::string included_as;
};

struct Position {
  const SourceFile* file;
  unsigned line;
  unsigned column;
  std::string_view line_text;
};

/// The text of a description. A byte-order mark is dropped, and CRLF becomes LF.
class SourceFiles {
 public:
  /// Supplies the text for `path`, so that `open` does not look on the disk.
  void provide(const std::string& path, std::string text);
  /// Throws `std::system_error` if the file cannot be read.
  const SourceFile& open(const std::string& path, Location included_at = Location::kNowhere,
                         std::string_view included_as = {});
  /// In the order in which they were opened.
  const std::deque<SourceFile>& files() const { return files_; }
  /// Forgets the later readings, and keeps their texts: a pipe could not be read again.
  void close_from(std::size_t position);

  /// `where` must be somewhere.
  Position position(Location where) const;
  bool on_same_line(Location a, Location b) const;
  /// "File.td:12", with no folder.
  std::string file_and_line(Location where) const;
  /// The paths of all included files, sorted.
  std::vector<std::string_view> included_paths() const;

 private:
  struct Content {
    std::string text;
    /// Most runs never ask for a line number.
    mutable std::once_flag indexed;
    mutable std::vector<std::uint32_t> line_starts;
  };

  std::map<std::string, Content, std::less<>> contents_;
  std::deque<SourceFile> files_;
  std::uint64_t next_start_ = 1;
};

}  // namespace tablewright
