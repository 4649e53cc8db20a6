// Which release of LLVM a description belongs to.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/release.h"
#include "base/source_files.h"

namespace tablewright {

struct FoundRelease {
  Release release = kDefaultRelease;
  /// The files that told, on which every output therefore depends.
  std::vector<std::string> witnesses;
};

/// The folder above a file that has LLVM's include/ and lib/, if there is one.
std::optional<std::filesystem::path> enclosing_checkout(const std::string& file);

/// Asks the tree whose Target.td is on the include path, whether or not the root includes that, or
/// else the tree that holds the root. Throws a `Failure`, with a place that it adds to `sources`,
/// for a release that is not supported.
FoundRelease find_release(const SourceFile& root, std::span<const std::string> include_folders,
                          SourceFiles& sources);

}  // namespace tablewright
