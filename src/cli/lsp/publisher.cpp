#include "cli/lsp/publisher.h"

#include <algorithm>
#include <set>

namespace tablewright::lsp {
namespace {

/// The protocol's number.
int number_of(Severity severity) {
  if (severity == Severity::kError) return 1;
  return severity == Severity::kWarning ? 2 : 3;
}

}  // namespace

std::map<std::string, std::vector<editor::Marker>> Publisher::all_markers() const {
  std::map<std::string, std::vector<editor::Marker>> all;
  // Two descriptions may share a file, and one may read a file twice.
  std::set<std::pair<editor::Place, std::string>> seen;
  const auto add = [&](std::span<const editor::Problem> problems, const std::string& root) {
    for (auto& [path, markers] :
         editor::markers_for(problems, workspace_.documents(), workspace_.files_at_home_in(root))) {
      for (editor::Marker& it : markers) {
        if (seen.emplace(editor::Place{path, it.range}, it.message).second)
          all[path].push_back(std::move(it));
      }
    }
  };
  for (const auto& [root, description] : workspace_.descriptions()) {
    add(description.problems, root);
    add(description.findings, root);
  }
  return all;
}

Json Publisher::diagnostic_of(const editor::Marker& marker) const {
  Json diagnostic{{"range", json_of(marker.range)},
                  {"severity", number_of(marker.problem->severity)},
                  {"code", marker.problem->code},
                  {"source", "tablewright"},
                  {"message", marker.message}};
  for (const editor::Site& it : marker.related) {
    diagnostic["relatedInformation"].push_back(
        {{"location", client_.location_of(it.place)}, {"message", it.message}});
  }
  return diagnostic;
}

void Publisher::publish(const std::string& root) {
  std::map<std::string, Json> wanted;
  for (const auto& [path, markers] : all_markers()) {
    for (const editor::Marker& it : markers) wanted[path].push_back(diagnostic_of(it));
  }
  for (const auto& [path, shown] : shown_) wanted.emplace(path, Json::array());
  const std::vector<std::string> own = workspace_.files_at_home_in(root);
  for (const std::string& path : own) wanted.emplace(path, Json::array());

  for (auto& [path, diagnostics] : wanted) {
    const auto open = client_.open_files.find(path);
    const Description* home = workspace_.home_of(path);
    if (open != client_.open_files.end() &&
        (home == nullptr || home->stage == Description::Stage::kLoading))
      continue;
    const auto shown = shown_.find(path);
    if (shown != shown_.end() && shown->second.diagnostics == diagnostics &&
        std::ranges::count(own, path) == 0)
      continue;
    // Through a link, an open file has another name than a closed one.
    const std::string uri = client_.uri_of(path);
    if (shown != shown_.end() && shown->second.uri != uri) {
      client_.notify("textDocument/publishDiagnostics",
                     {{"uri", shown->second.uri}, {"diagnostics", Json::array()}});
    }
    Json params{{"uri", uri}, {"diagnostics", diagnostics}};
    if (open != client_.open_files.end() && open->second.version.is_number())
      params["version"] = open->second.version;
    client_.notify("textDocument/publishDiagnostics", std::move(params));
    shown_.erase(path);
    if (!diagnostics.empty()) shown_.emplace(path, Shown{uri, std::move(diagnostics)});
  }
}

void Publisher::show_progress() {
  if (!client_.can("/window/workDoneProgress") || is_progress_shown_ == workspace_.is_busy())
    return;
  is_progress_shown_ = !is_progress_shown_;
  const std::string token =
      fmt::format("check/{}", is_progress_shown_ ? ++progress_count_ : progress_count_);
  if (is_progress_shown_) client_.ask("window/workDoneProgress/create", {{"token", token}});
  const Json value =
      is_progress_shown_ ? Json{{"kind", "begin"}, {"title", "Checking"}} : Json{{"kind", "end"}};
  client_.notify("$/progress", {{"token", token}, {"value", value}});
}

Json Publisher::quick_fixes(const std::string& path, const editor::Range& range) const {
  Json actions = Json::array();
  auto markers = all_markers();
  for (const editor::Marker& marker : markers[path]) {
    if (marker.range.end.line < range.start.line || range.end.line < marker.range.start.line)
      continue;
    for (const std::string& word : marker.problem->corrections) {
      const editor::Place& place = *marker.problem->misspelling;
      Json action{{"title", fmt::format("Change to '{}'", word)},
                  {"kind", "quickfix"},
                  {"isPreferred", &word == &marker.problem->corrections.front()}};
      action["diagnostics"].push_back(diagnostic_of(marker));
      action["edit"]["changes"][client_.uri_of(place.path)].push_back(
          {{"range", json_of(place.range)}, {"newText", word}});
      actions.push_back(std::move(action));
    }
  }
  return actions;
}

}  // namespace tablewright::lsp
