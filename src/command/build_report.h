// What the generators had to say when a description's build was tried, with no output kept.
#pragma once

#include <cstddef>
#include <memory>
#include <string_view>
#include <vector>

#include "base/diagnostics.h"
#include "base/source_files.h"

namespace tablewright {

class RecordSet;

struct BuildReport {
  struct Entry {
    Diagnostic diagnostic;
    const SourceFiles* sources;
    /// Empty for what a load reported.
    std::string_view action;
    /// Generators of one family read the same fields, and so find a fault again in other words.
    std::string_view family;
  };

  std::size_t job_count = 0;
  /// Within a family, those of the generator that explains best come first.
  std::vector<Entry> entries;
  /// The build's further roots, which own some of the `sources`.
  std::vector<std::shared_ptr<const RecordSet>> other_roots;
};

}  // namespace tablewright
