// Diagnostics as an editor shows them: with ranges, and with no tie to the load that they are from.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/diagnostics.h"
#include "base/source_files.h"
#include "editor/document.h"

namespace tablewright::editor {

struct Site {
  Place place;
  std::string message;

  bool operator==(const Site&) const = default;
};

struct Problem {
  Severity severity;
  std::string code;
  /// With the notes that have no place.
  std::string message;
  /// Its own place, and then its notes. Empty if it has no place at all.
  std::vector<Site> sites = {};
  /// The `include`s that lead to its own place, the innermost first.
  std::vector<Place> includes = {};
  /// Where a misspelt word stands, and what could replace it.
  std::optional<Place> misspelling = {};
  std::vector<std::string> corrections = {};
};

Problem problem_of(const Diagnostic& diagnostic, const SourceFiles& sources);

/// Moves the problems' places in one file along with an edit. One whose text is touched is dropped.
/// None keeps its corrections, which may no longer fit.
void follow_edit(std::vector<Problem>& problems, const std::string& path, const Document& before,
                 const Document& after);

/// A problem as it is shown in one file.
struct Marker {
  Range range;
  const Problem* problem;
  std::string message;
  std::vector<Site> related;
};

/// By real path. A problem stands at the first of its places that is open. If none is, a warning is
/// left out, and an error stands in its own file and at the open `include` that leads there. One
/// without a place goes to the start of each of `homes`.
std::map<std::string, std::vector<Marker>> markers_for(std::span<const Problem> problems,
                                                       const Documents& open,
                                                       std::span<const std::string> homes);

}  // namespace tablewright::editor
