#include "syntax/include_hints.h"

#include <filesystem>
#include <optional>
#include <set>
#include <system_error>

#include "base/limits.h"
#include "base/system/files.h"
#include "base/text.h"
#include "syntax/lexemes.h"

namespace tablewright {
namespace {

/// `name` as the disk spells it below `folder`, if the two differ in letter case alone.
std::optional<std::string> spelling_on_disk(const std::filesystem::path& folder,
                                            const std::filesystem::path& name) {
  namespace fs = std::filesystem;
  fs::path found;
  std::error_code cause;
  for (const fs::path& part : name) {
    if (fs::exists(folder / found / part, cause)) {
      found /= part;
      continue;
    }
    const auto is_it = [&](const fs::directory_entry& it) {
      return lower_case(it.path().filename().native()) == lower_case(part.native());
    };
    fs::directory_iterator entry(folder / found, cause);
    while (entry != fs::directory_iterator() && !is_it(*entry)) entry.increment(cause);
    if (entry == fs::directory_iterator()) return std::nullopt;
    found /= entry->path().filename();
  }
  return fs::is_regular_file(folder / found, cause) ? std::optional(found) : std::nullopt;
}

/// The keywords that define what an error of this code misses.
std::vector<std::string_view> defining_keywords(std::string_view code) {
  if (code == "unknown-class") return {"class", "deftype"};
  if (code == "unknown-multiclass") return {"multiclass"};
  if (code == "unknown-name") return {"def", "defvar"};
  return {};
}

/// The offset of the name, in a line that starts with one of the keywords and the name.
std::optional<std::size_t> find_definition(std::string_view text, std::string_view name,
                                           std::span<const std::string_view> keywords) {
  constexpr std::size_t kMostIndentation = 80;
  for (std::size_t at = 0; (at = find_word(text, name, at)) != std::string_view::npos; ++at) {
    const std::string_view before = text.substr(0, at).substr(at - std::min(at, kMostIndentation));
    if (std::ranges::count(keywords, trimmed(before.substr(before.rfind('\n') + 1))) > 0) return at;
  }
  return std::nullopt;
}

/// Those in the include folders and beside the included files, the folder of `first` before all.
std::vector<std::string> unincluded_files(const SourceFile& first,
                                          std::span<const std::string> include_folders,
                                          const SourceFiles& sources) {
  const auto folder_of = [](const SourceFile& it) {
    return std::filesystem::path(it.path).parent_path().string();
  };
  std::vector<std::string> folders{folder_of(first)};
  folders.insert(folders.end(), include_folders.begin(), include_folders.end());
  std::set<std::string> seen{sources.real_path_of(first)};
  for (const SourceFile& file : sources.files()) {
    if (file.included_at == Location::kNowhere) continue;
    folders.push_back(folder_of(file));
    seen.insert(sources.real_path_of(file));
    seen.insert(sources.real_path_of(sources.file_of(file.included_at)));
  }
  std::set<std::string_view> listed;
  std::vector<std::string> paths;
  for (const std::string& folder : folders) {
    if (!listed.insert(folder).second) continue;
    for (std::string& path : files_ending_in(folder, ".td")) {
      if (seen.insert(real_path(path)).second) paths.push_back(std::move(path));
    }
  }
  return paths;
}

}  // namespace

Suggestion hint_for_missing_file(std::span<const std::string> folders, std::string_view name) {
  for (const std::string& folder : folders) {
    if (const auto found = spelling_on_disk(folder.empty() ? "." : folder, name)) {
      return {fmt::format("; '{}' differs from it only in letter case", *found),
              std::string(name),
              {*found}};
    }
  }
  return {"; name its folder with -I"};
}

void note_unincluded_definition(Diagnostic& problem, std::span<const std::string> folders,
                                SourceFiles& sources) {
  const std::vector<std::string_view> keywords = defining_keywords(problem.code);
  const std::string& name = problem.suggestion.wrong;
  if (keywords.empty() || name.empty()) return;
  for (const std::string& path :
       unincluded_files(sources.file_of(problem.where), folders, sources)) {
    try {
      if (!find_definition(read_file(path, limits::kFileBytes), name, keywords)) continue;
      const SourceFile& file = sources.open(path);
      const std::optional<std::size_t> offset = find_definition(file.text, name, keywords);
      if (!offset) continue;
      problem.note(file.start + *offset,
                   "'{}' is defined here, but '{}' is not included before that use", name,
                   std::filesystem::path(path).filename().native());
      return;
    } catch (const std::system_error&) {
      continue;  // It is no input.
    }
  }
}

}  // namespace tablewright
