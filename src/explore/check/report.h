#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "explore/check/finding.h"

namespace tablewright {

class SourceFiles;

struct CheckReport {
  /// The kinds that were looked for, ascending.
  std::vector<Finding::Kind> kinds;
  /// By kind, and then in the order of the description.
  std::vector<Finding> findings;
  std::size_t encoding_count = 0;

  std::size_t count(Finding::Kind kind) const;
};

/// A diagnostic for each finding, and a closing count.
std::string report_text(const CheckReport& report, const SourceFiles& sources, bool colour);
/// docs/check.md has the schema.
std::string report_json(const CheckReport& report, const SourceFiles& sources);

}  // namespace tablewright
