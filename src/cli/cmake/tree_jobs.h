// The jobs of `llvm-tblgen` that the build of a source tree runs, read from its CMake files.
#pragma once

#include <string>
#include <vector>

#include "base/diagnostics.h"
#include "base/source_files.h"
#include "cli/cmake/tablegen_call.h"

namespace tablewright {

struct TreeRequest {
  /// A tree, or a folder in one, whose jobs alone then count.
  std::string folder;
  /// Folders of lib/Target, whose jobs alone then count.
  std::vector<std::string> targets = {};
  /// "NAME=VALUE" for variables of CMake. No file can change these.
  std::vector<std::string> settings = {};
};

struct TreeJobs {
  /// By folder, and in each as written.
  std::vector<TreeJob> jobs;
  /// All that were read.
  std::vector<std::string> cmake_files;
};

/// A job that cannot be followed is reported, at a place in `sources`, and left out. So is a folder
/// or a target without any. Throws a `Failure` for trouble with the whole request.
TreeJobs find_tree_jobs(const TreeRequest& request, SourceFiles& sources, Diagnostics& diagnostics);

}  // namespace tablewright
