// From any file of a description to its root.
#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "eval/load.h"

namespace tablewright {

/// The roots that a build is known to read, by real path, each with its include folders.
using ListedRoots = std::map<std::string, std::vector<std::string>>;

/// `given` names any file, and has the user's own include folders. The result names the root, and
/// has all that it needs. docs/writing/README.md gives the rule.
LoadOptions options_for_root(const LoadOptions& given, const ListedRoots& listed = {});

/// Roots that read the file that `given` names. Between them they read every file that can see its
/// names, has one of the `words`, and is not among the real paths that are `known`.
std::vector<LoadOptions> roots_of_users(const LoadOptions& given, const ListedRoots& listed,
                                        std::span<const std::string> words,
                                        std::set<std::string> known);

}  // namespace tablewright
