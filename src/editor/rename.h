// Renaming changes the mentions that the binder saw. TableGen also builds names from strings, which
// no index can follow, so the result is loaded again before it is offered.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "editor/snapshot.h"

namespace tablewright::editor {

/// Loads one root, with these texts in place of the open or saved ones of their paths.
using RootLoader =
    std::function<std::unique_ptr<const Snapshot>(const std::map<std::string, std::string>&)>;

/// The descriptions that a rename may reach.
struct Project {
  RootLoader own_root;
  /// The other roots of its build, and those in which some file sees `file` and has one of `words`.
  std::function<std::vector<RootLoader>(const Snapshot& own, const std::string& file,
                                        std::span<const std::string> words)>
      other_roots;
};

/// Throws a `Failure` that says why, unless the name under the cursor can be renamed.
Mention renamable_at(const View& view, const Cursor& cursor);

/// The places to write `new_name` at. Throws a `Failure` if that would not keep the meaning.
std::vector<Place> plan_rename(const Project& project, const Documents& documents,
                               const Cursor& cursor, const std::string& new_name);

}  // namespace tablewright::editor
