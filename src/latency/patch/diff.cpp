#include "latency/patch/diff.h"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>

#include "base/diagnostics.h"
#include "base/system/files.h"

namespace tablewright {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kContextLines = 3;

/// Each with its line feed, if it has one.
std::vector<std::string> lines_with_ends(std::string_view text) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    const std::size_t length = std::min(text.find('\n'), text.size() - 1) + 1;
    lines.emplace_back(text.substr(0, length));
    text.remove_prefix(length);
  }
  return lines;
}

/// The lines from `first` up to `end`, counted from 0, give way to others.
struct LineChange {
  std::size_t first;
  std::size_t end;
  std::vector<std::string> lines;
};

std::vector<LineChange> line_changes(const SourceFiles& sources, const SourceFile& file,
                                     std::span<const TextEdit> edits) {
  const std::vector<std::string> old = lines_with_ends(file.text);
  std::vector<Location> starts{file.start};
  for (const std::string& line : old) starts.push_back(starts.back() + line.size());
  const auto line_of = [&](Location where) -> std::size_t {
    return sources.position(where).line - 1;
  };

  std::vector<LineChange> changes;
  while (!edits.empty()) {
    std::size_t count = 1;
    while (count < edits.size() && line_of(edits[count].from) <= line_of(edits[count - 1].to))
      ++count;
    std::size_t first = line_of(edits.front().from);
    std::size_t end = std::min(line_of(edits[count - 1].to) + 1, old.size());
    const std::vector<std::string> all =
        lines_with_ends(edited_text(file, starts[first], starts[end], edits.first(count)));
    std::span fresh(all);
    for (; first < end && !fresh.empty() && fresh.front() == old[first]; ++first)
      fresh = fresh.subspan(1);
    for (; first < end && !fresh.empty() && fresh.back() == old[end - 1]; --end) {
      fresh = fresh.first(fresh.size() - 1);
    }
    if (!changes.empty() && changes.back().end == first) {
      changes.back().end = end;
      changes.back().lines.insert(changes.back().lines.end(), fresh.begin(), fresh.end());
    } else if (first < end || !fresh.empty()) {
      changes.push_back({first, end, {fresh.begin(), fresh.end()}});
    }
    edits = edits.subspan(count);
  }
  return changes;
}

class HunkWriter {
 public:
  explicit HunkWriter(std::string_view stored)
      : old_(lines_with_ends(stored)), has_returns_(stored.find("\r\n") != std::string::npos) {}

  /// For changes whose contexts touch.
  std::string hunk(std::span<const LineChange> changes) {
    const std::size_t first =
        changes.front().first - std::min(changes.front().first, kContextLines);
    const std::size_t end = std::min(changes.back().end + kContextLines, old_.size());
    std::size_t new_count = end - first;
    std::size_t at = first;
    body_.clear();
    for (const LineChange& change : changes) {
      while (at < change.first) add(' ', old_[at++]);
      while (at < change.end) add('-', old_[at++]);
      for (std::string line : change.lines) {
        if (has_returns_ && line.ends_with('\n')) line.insert(line.size() - 1, "\r");
        add('+', line);
      }
      new_count += change.lines.size() - (change.end - change.first);
    }
    while (at < end) add(' ', old_[at++]);
    const std::size_t new_first = first + growth_;
    growth_ += new_count - (end - first);
    return fmt::format("@@ -{},{} +{},{} @@\n{}", first + 1, end - first, new_first + 1, new_count,
                       body_);
  }

 private:
  void add(char mark, std::string_view line) {
    (body_ += mark) += line;
    if (!line.ends_with('\n')) body_ += "\n\\ No newline at end of file\n";
  }

  std::vector<std::string> old_;
  bool has_returns_;
  std::string body_;
  /// Of the file so far. It wraps round if that has shrunk.
  std::size_t growth_ = 0;
};

/// In quotes, as Git has it, where a name could otherwise be misread.
std::string path_in_diff(const char* side, const fs::path& path) {
  std::string name = side + path.generic_string();
  const auto is_special = [](char it) {
    return static_cast<unsigned char>(it) <= '"' || it == '\\';
  };
  if (std::ranges::none_of(name, is_special)) return name;
  std::string quoted;
  for (const char it : name) {
    quoted += it != ' ' && is_special(it) ? fmt::format("\\{:03o}", int{it}) : std::string(1, it);
  }
  return '"' + quoted + '"';
}

[[noreturn]] void fail_to_reread(const SourceFile& file, std::string_view reason) {
  fail(Location::kNowhere, "unreadable-file", "cannot read '{}' again to patch it: {}", file.path,
       reason);
}

std::string diff_of_file(const SourceFile& file, std::span<const LineChange> changes,
                         const fs::path& base_folder) try {
  const std::string path(file.path);
  const std::string stored = read_file(path);
  SourceFiles again;
  again.provide(path, stored);
  if (again.open(path).text != file.text) fail_to_reread(file, "it has changed");
  if (std::ranges::count(stored, '\n') != std::ranges::count(file.text, '\n')) {
    fail_to_reread(file, "a line ends in a carriage return alone, which Git takes for no end");
  }
  const fs::path name = fs::canonical(path).lexically_relative(base_folder);
  std::string diff = fmt::format("diff --git {0} {1}\n--- {0}\n+++ {1}\n", path_in_diff("a/", name),
                                 path_in_diff("b/", name));
  HunkWriter writer(stored);
  for (auto first = changes.begin(); first != changes.end();) {
    auto end = first + 1;
    while (end != changes.end() && end->first <= end[-1].end + 2 * kContextLines) ++end;
    diff += writer.hunk({first, end});
    first = end;
  }
  return diff;
} catch (const std::system_error& cause) {
  fail_to_reread(file, cause.code().message());
}

}  // namespace

fs::path base_folder_of(const SourceFile& file) try {
  fs::path folder = fs::canonical(file.path).parent_path();
  for (fs::path it = folder; it.has_relative_path(); it = it.parent_path()) {
    if (fs::exists(it / ".git")) return it;
  }
  const fs::path working = fs::current_path();
  return *folder.lexically_relative(working).begin() != ".." ? working : folder;
} catch (const std::system_error& cause) {
  fail_to_reread(file, cause.code().message());
}

std::string unified_diff(const SourceFiles& sources, std::vector<TextEdit> edits,
                         const fs::path& base_folder) {
  std::string diff;
  for (const auto& [file, own_edits] : by_file(sources, std::move(edits))) {
    diff += diff_of_file(*file, line_changes(sources, *file, own_edits), base_folder);
  }
  return diff;
}

}  // namespace tablewright
