// `tablewright verify`: runs a tree's jobs with another generator and with ours, and compares.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/release.h"
#include "cli/cmake/tree_jobs.h"
#include "cli/common/console.h"

namespace tablewright {

struct VerifyRequest {
  TreeRequest tree;
  /// A path, or a name on PATH.
  std::string reference;
  /// Shell patterns for the names of the outputs to compare. Empty for all.
  std::vector<std::string> only;
  /// Where to leave the outputs that are not the same. Empty for nowhere.
  std::string keep_folder;
  std::optional<Release> release;
  /// 0 for one on each usable processor.
  unsigned threads = 0;
};

/// Prints the report. True if there are jobs, and each is the same or corrected. Call it while the
/// process has one thread. It leaves the working folder.
bool run_verify(VerifyRequest request, const Console& console);

}  // namespace tablewright
