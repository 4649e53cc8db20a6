// Which generators a description's build runs.
#pragma once

#include <string_view>
#include <vector>

#include "cli/common/command_line.h"
#include "eval/load.h"
#include "records/record_set.h"

namespace tablewright {

struct BuildJob {
  /// Its `load` is the description's own, unless the job `needs_own_load`.
  CommandLine line;
  /// As for a `BuildReport`.
  std::string_view family;
  bool needs_own_load = false;
};

/// Those that the CMake files beside the description name. Without any, one for each generator that
/// would find records to work on. `options` is how it was loaded.
std::vector<BuildJob> jobs_of_build(const RecordSet& records, const LoadOptions& options);

}  // namespace tablewright
