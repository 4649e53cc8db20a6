#include "cli/project/include_graph.h"

#include <algorithm>
#include <deque>
#include <filesystem>
#include <system_error>

#include "base/system/files.h"
#include "syntax/lexemes.h"
#include "syntax/preprocessor.h"

namespace tablewright {

IncludeGraph::IncludeGraph(const std::map<std::string, std::string>& other_texts) {
  for (const auto& [path, text] : other_texts) sources_.substitute(path, text);
}

const SourceFile* IncludeGraph::read(const std::string& path) try {
  sources_.close_from(0);
  return &sources_.open(path);
} catch (const std::system_error&) {
  return nullptr;
}

const IncludeGraph::Summary& IncludeGraph::summary_of(const std::string& path) {
  const auto [entry, is_new] = summaries_.try_emplace(path);
  Summary& summary = entry->second;
  const SourceFile* file = is_new ? read(path) : nullptr;
  if (file == nullptr) return summary;
  TokenKind before = TokenKind::kEnd;
  for (const Lexeme& it : lexemes_of(*file)) {
    if (before == TokenKind::kInclude && it.kind == TokenKind::kString) {
      summary.includes.emplace_back(it.text.substr(1, it.text.size() - 2));
    }
    summary.defines_target |= before == TokenKind::kColon && it.text == "Target";
    before = it.kind;
  }
  return summary;
}

std::vector<std::string> IncludeGraph::likely_includers(const std::string& path,
                                                        std::span<const std::string> folders) {
  const std::string name = std::filesystem::path(path).filename();
  const auto is_it = [&](const std::string& it) { return it == name || it.ends_with('/' + name); };
  std::vector<std::string> found;
  for (const std::string& folder : folders) {
    for (std::string& candidate : files_ending_in(folder, ".td")) {
      const std::string real = real_path(candidate);
      const SourceFile* file = read(real);
      if (file == nullptr || file->text.find(name + '"') == std::string_view::npos) continue;
      if (std::ranges::any_of(summary_of(real).includes, is_it))
        found.push_back(std::move(candidate));
    }
  }
  return found;
}

bool IncludeGraph::reaches(const std::string& root, std::span<const std::string> folders,
                           const std::function<bool(const std::string&)>& test) {
  std::deque<std::string> waiting{real_path(root)};
  if (test(waiting.front())) return true;
  for (std::set<std::string> seen{waiting.front()}; !waiting.empty(); waiting.pop_front()) {
    for (const std::string& name : summary_of(waiting.front()).includes) {
      const std::optional<std::string> found = find_included_file(folders, name, sources_);
      if (!found) continue;
      std::string path = real_path(*found);
      if (!seen.insert(path).second) continue;
      if (test(path)) return true;
      waiting.push_back(std::move(path));
    }
  }
  return false;
}

bool IncludeGraph::includes(const std::string& root, std::span<const std::string> folders,
                            const std::string& path) {
  const std::string wanted = real_path(path);
  return reaches(root, folders, [&](const std::string& it) { return it == wanted; });
}

bool IncludeGraph::defines_target(const std::string& root, std::span<const std::string> folders) {
  return reaches(root, folders,
                 [&](const std::string& it) { return summary_of(it).defines_target; });
}

std::set<std::string> IncludeGraph::real_paths_of(const std::string& root,
                                                  std::span<const std::string> folders) {
  std::set<std::string> paths;
  reaches(root, folders, [&](const std::string& it) {
    paths.insert(it);
    return false;
  });
  return paths;
}

bool IncludeGraph::has_word(const std::string& path, std::string_view word) {
  const SourceFile* file = read(path);
  return file != nullptr && find_word(file->text, word) != std::string_view::npos;
}

}  // namespace tablewright
