#include "base/source_files.h"

#include <absl/strings/str_replace.h>
#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <system_error>

#include "base/limits.h"
#include "base/system/files.h"
#include "base/utf8.h"

namespace tablewright {

void SourceFiles::provide(const std::string& path, std::string text) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  if (text.find('\r') != std::string::npos) {
    absl::StrReplaceAll({{"\r\n", "\n"}, {"\r", "\n"}}, &text);
  }
  contents_[path].text = std::move(text);
}

void SourceFiles::substitute(const std::string& path, std::string text) {
  substitutes_[real_path(path)] = std::move(text);
}

bool SourceFiles::has_substitute(const std::string& path) const {
  return !substitutes_.empty() && substitutes_.contains(real_path(path));
}

const SourceFile& SourceFiles::open(const std::string& path, Location included_at,
                                    std::string_view included_as) {
  if (!contents_.contains(path)) {
    const auto other =
        substitutes_.empty() ? substitutes_.end() : substitutes_.find(real_path(path));
    std::string text =
        other != substitutes_.end() ? other->second : read_file(path, limits::kFileBytes);
    refuse_wide_text(text);
    provide(path, std::move(text));
  }
  const auto& [kept_path, content] = *contents_.find(path);
  const Location start{static_cast<std::uint32_t>(next_start_)};
  next_start_ += content.text.size() + 1;  // The end of a file has a location too.
  if (next_start_ > std::numeric_limits<std::uint32_t>::max()) {
    throw std::system_error(std::make_error_code(std::errc::file_too_large));
  }
  return files_.emplace_back(
      SourceFile{kept_path, content.text, start, included_at, std::string(included_as)});
}

void SourceFiles::close_from(std::size_t position) {
  files_.resize(position);
  next_start_ = files_.empty() ? 1
                               : static_cast<std::uint64_t>(files_.back().start) +
                                     files_.back().text.size() + 1;
}

const std::string& SourceFiles::real_path_of(const SourceFile& file) const {
  const Content& content = contents_.find(file.path)->second;
  std::call_once(content.resolved, [&] { content.real_path = real_path(file.path); });
  return content.real_path;
}

Spot SourceFiles::spot_of(Location where) const {
  if (where == Location::kNowhere) return {};
  const SourceFile& file = file_of(where);
  return {real_path_of(file), file.offset_of(where)};
}

const SourceFile& SourceFiles::file_of(Location where) const {
  return *--std::ranges::upper_bound(files_, where, {}, &SourceFile::start);
}

Position SourceFiles::position(Location where) const {
  const SourceFile& file = file_of(where);
  const Content& content = contents_.find(file.path)->second;
  std::call_once(content.indexed, [&] {
    std::size_t start = 0;
    do {
      content.line_starts.push_back(static_cast<std::uint32_t>(start));
      start = file.text.find('\n', start) + 1;
    } while (start != 0);
  });
  const auto offset = static_cast<std::uint32_t>(file.offset_of(where));
  const auto next_line = std::ranges::upper_bound(content.line_starts, offset);
  const std::string_view rest = file.text.substr(next_line[-1]);
  return {&file, static_cast<unsigned>(next_line - content.line_starts.begin()),
          offset - next_line[-1] + 1, rest.substr(0, rest.find('\n'))};
}

bool SourceFiles::on_same_line(Location a, Location b) const {
  const Position first = position(a);
  const Position second = position(b);
  return first.file == second.file && first.line == second.line;
}

std::string SourceFiles::file_and_line(Location where) const {
  const Position at = position(where);
  return fmt::format("{}:{}", at.file->path.substr(at.file->path.rfind('/') + 1), at.line);
}

std::vector<std::string_view> SourceFiles::included_paths() const {
  std::vector<std::string_view> paths;
  for (const SourceFile& file : files_) {
    if (file.included_at != Location::kNowhere) paths.push_back(file.path);
  }
  std::ranges::sort(paths);
  paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
  return paths;
}

}  // namespace tablewright
