#include "editor/problems.h"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "base/text.h"
#include "base/utf8.h"
#include "editor/outline.h"
#include "editor/snapshot.h"
#include "syntax/lexemes.h"

namespace tablewright::editor {
namespace {

/// Of the token there. An unnamed definition has only its keyword, and so takes the line.
std::size_t length_to_mark(const SourceFile& file, Location where) {
  const std::string_view rest = file.text.substr(file.offset_of(where));
  const std::string_view line = rest.substr(0, rest.find('\n'));
  if (line.empty()) return 0;
  const std::string_view token = line.substr(0, token_length(line));
  if (token == "def" || token == "defm") return trimmed(line).size();
  std::string_view after = line;
  take_character(after);
  return std::max(token.size(), line.size() - after.size());
}

/// The offset of the misspelt word within a token, such as a string.
std::optional<std::size_t> offset_in(std::string_view token, const Suggestion& wanted) {
  for (std::size_t at = 0; (at = find_word(token, wanted.wrong, at)) != std::string_view::npos;
       ++at) {
    const std::string_view before = token.substr(0, at);
    if (wanted.is_label == (before.ends_with('$') || before.ends_with("${"))) return at;
  }
  return std::nullopt;
}

/// Where it next stands in the statement that holds `where`. A generator's error has only the place
/// of a record.
std::optional<Location> find_misspelling(const SourceFile& file, Location where,
                                         const Suggestion& wanted) {
  const std::size_t from = file.offset_of(where);
  const std::string_view rest = file.text.substr(from);
  if (const auto at = offset_in(rest.substr(0, token_length(rest)), wanted)) return where + *at;
  const std::vector<OutlineItem> outline = outline_of(file.text);
  const std::vector<const OutlineItem*> chain = items_around(outline, from);
  if (chain.empty()) return std::nullopt;
  const std::string statement(rest.substr(0, chain.back()->whole.end - from));
  for (const Lexeme& it : lexemes_of({.text = statement, .start = where})) {
    if (const auto at = offset_in(it.text, wanted)) return it.where + *at;
  }
  return std::nullopt;
}

Marker marker_at(const Problem& problem, std::size_t site) {
  Marker marker{problem.sites[site].place.range, &problem, problem.message, problem.sites};
  marker.related.erase(marker.related.begin() + site);
  return marker;
}

}  // namespace

Problem problem_of(const Diagnostic& diagnostic, const SourceFiles& sources) {
  Problem problem{diagnostic.severity, std::string(diagnostic.code), diagnostic.message};
  const auto token_at = [&](Location where) {
    return place_in(sources, where, length_to_mark(sources.file_of(where), where));
  };
  const std::string& wrong = diagnostic.suggestion.wrong;
  const auto add_site = [&](Location where, const std::string& message, bool may_be_misspelt) {
    const auto word = may_be_misspelt && !wrong.empty() && !problem.misspelling
                          ? find_misspelling(sources.file_of(where), where, diagnostic.suggestion)
                          : std::nullopt;
    if (word) problem.misspelling = place_in(sources, *word, wrong.size());
    problem.sites.push_back({word ? *problem.misspelling : token_at(where), message});
  };
  if (diagnostic.where != Location::kNowhere) {
    add_site(diagnostic.where, "it shows here", true);
    for (Location at = diagnostic.where;
         (at = sources.file_of(at).included_at) != Location::kNowhere;) {
      problem.includes.push_back(token_at(at));
    }
  }
  for (const Note& note : diagnostic.notes) {
    if (note.where == Location::kNowhere) {
      problem.message += '\n' + note.message;
    } else {
      add_site(note.where, note.message, note.is_origin);
    }
  }
  if (problem.misspelling) problem.corrections = diagnostic.suggestion.likely;
  return problem;
}

void follow_edit(std::vector<Problem>& problems, const std::string& path, const Document& before,
                 const Document& after) {
  const Drift drift(before.text(), after.text());
  const auto follow = [&](Place& place) {
    if (place.path != path) return true;
    const Span old{before.offset_of(place.range.start), before.offset_of(place.range.end)};
    const std::string_view text = before.text_of(old);
    const std::optional<std::size_t> now = drift.forward(old.begin);
    if (!now || after.text().compare(*now, text.size(), text) != 0) return false;
    place.range = after.range_of({*now, *now + text.size()});
    return true;
  };
  std::vector<Problem> kept;
  for (Problem& it : problems) {
    it.corrections.clear();
    if (std::ranges::all_of(it.sites, follow, &Site::place) &&
        std::ranges::all_of(it.includes, follow))
      kept.push_back(std::move(it));
  }
  problems = std::move(kept);
}

std::map<std::string, std::vector<Marker>> markers_for(std::span<const Problem> problems,
                                                       const Documents& open,
                                                       std::span<const std::string> homes) {
  std::map<std::string, std::vector<Marker>> markers;
  std::set<Place> marked_includes;
  const auto is_open = [&](const Place& it) { return open.contains(it.path); };
  for (const Problem& problem : problems) {
    const auto site = std::ranges::find_if(problem.sites, is_open, &Site::place);
    if (site != problem.sites.end()) {
      markers[site->place.path].push_back(marker_at(problem, site - problem.sites.begin()));
      continue;
    }
    if (problem.severity != Severity::kError) continue;
    Marker pointer{{}, &problem, problem.message, problem.sites};
    if (!problem.sites.empty()) {
      const Place& own = problem.sites.front().place;
      markers[own.path].push_back(marker_at(problem, 0));
      pointer.message =
          fmt::format("in {}:{}: {}", std::filesystem::path(own.path).filename().native(),
                      own.range.start.line + 1, problem.message);
    }
    const auto include = std::ranges::find_if(problem.includes, is_open);
    if (include != problem.includes.end() && marked_includes.insert(*include).second) {
      pointer.range = include->range;
      markers[include->path].push_back(pointer);
    }
    if (!problem.sites.empty()) continue;
    for (const std::string& path : homes) markers[path].push_back(pointer);
  }
  return markers;
}

}  // namespace tablewright::editor
