// Which release of LLVM a description belongs to.
#pragma once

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

/// Asks the tree whose Target.td is on the include path, whether or not the root includes that.
/// Throws a `Failure`, with a place that it adds to `sources`, for a release that is not supported.
FoundRelease find_release(std::span<const std::string> include_folders, SourceFiles& sources);

}  // namespace tablewright
