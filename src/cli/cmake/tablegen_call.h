// What one call of LLVM's CMake function `tablegen` runs.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/cmake/variables.h"

namespace tablewright {

/// Stands for the top of the build tree, unless the user names one.
constexpr std::string_view kBuildTree = "/<build>";
constexpr std::string_view kRootVariable = "LLVM_TARGET_DEFINITIONS";
constexpr std::string_view kFlagsVariable = "LLVM_TABLEGEN_FLAGS";

/// A folder as CMake sees it.
struct CMakeFolder {
  /// These two are absolute.
  std::filesystem::path tree;
  std::filesystem::path source;
  /// From the top of the build tree, which itself is ".".
  std::filesystem::path build;
  /// From `include_directories`, here and above.
  std::vector<std::string> include_folders;
};

struct TreeJob {
  Location where;
  /// From the top of the build tree: "lib/Target/ARM/ARMGenInstrInfo.inc".
  std::filesystem::path output;
  /// The action among them.
  std::vector<std::string> flags;
  /// These are absolute.
  std::vector<std::string> include_folders;
  std::string root;

  /// `action` has no dashes.
  bool runs(const std::string& action) const;
  /// The command line, without the program and without -o.
  std::vector<std::string> words() const;
};

/// Nothing if the call is for another project's generator. Throws a `Failure` if it cannot be told.
std::optional<TreeJob> job_of_call(const CMakeCommand& call, const CMakeVariables& variables,
                                   const CMakeFolder& folder);

}  // namespace tablewright
