#pragma once

#include <compare>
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
  std::string_view path = {};
  /// Followed by a zero byte, at which the lexer stops.
  std::string_view text;
  Location start;
  Location included_at = Location::kNowhere;
  /// The name after `include`.
  std::string included_as = {};

  bool holds(Location where) const { return where >= start && where <= start + text.size(); }
  std::size_t offset_of(Location where) const {
    return static_cast<std::size_t>(where) - static_cast<std::size_t>(start);
  }
};

struct Position {
  const SourceFile* file;
  unsigned line;
  unsigned column;
  std::string_view line_text;
};

/// A place that is the same from whichever root its file is read.
struct Spot {
  /// A real path.
  std::string path;
  std::size_t offset = 0;

  auto operator<=>(const Spot&) const = default;
};

/// The text of a description. A byte-order mark is dropped, and CRLF becomes LF.
class SourceFiles {
 public:
  /// Supplies the text for `path`, so that `open` does not look on the disk.
  void provide(const std::string& path, std::string text);
  /// The same for every path that leads to that file, as for an editor's unsaved text.
  void substitute(const std::string& path, std::string text);
  bool has_substitute(const std::string& path) const;
  /// Throws `std::system_error` if the file cannot be read.
  const SourceFile& open(const std::string& path, Location included_at = Location::kNowhere,
                         std::string_view included_as = {});
  /// In the order in which they were opened.
  const std::deque<SourceFile>& files() const { return files_; }
  /// Forgets the later readings, and keeps their texts: a pipe could not be read again.
  void close_from(std::size_t position);

  const std::string& real_path_of(const SourceFile& file) const;
  /// An empty one for nowhere.
  Spot spot_of(Location where) const;

  /// For these, `where` must be somewhere.
  const SourceFile& file_of(Location where) const;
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
    mutable std::once_flag resolved;
    mutable std::string real_path;
  };

  std::map<std::string, Content, std::less<>> contents_;
  /// By `real_path`.
  std::map<std::string, std::string> substitutes_;
  std::deque<SourceFile> files_;
  std::uint64_t next_start_ = 1;
};

}  // namespace tablewright
