// The two outputs of `check`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "explore/check/gather.h"

namespace tablewright {

/// Findings with one cause. The first speaks for all.
using Case = std::vector<const Finding*>;

struct CheckReport {
  std::string_view root;
  /// Those that were looked for.
  KindSet kinds;
  std::vector<Case> cases = {};
  std::size_t encoding_count = 0;
  std::size_t job_count = 0;
  /// Those outside the files that were asked for.
  std::size_t errors_elsewhere = 0;
};

/// A diagnostic for each case, and closing counts.
std::string report_text(const CheckReport& report, bool colour);
/// docs/writing/check.md has the schema.
std::string report_json(const CheckReport& report);

}  // namespace tablewright
