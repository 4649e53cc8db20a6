// What `tablewright show` says of the patterns that select an instruction.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "command/command.h"

namespace tablewright {

struct PatternSummary {
  /// "File.td:12"
  std::string location;
  /// Of the outermost `defm` that made it. Empty if none did.
  std::string expanded_at;
  std::string source;
  /// Empty for the instruction's own pattern.
  std::string result;
  std::vector<std::string> predicates;
  /// Nothing if an error stands in the way.
  std::optional<Uptake> global_isel;
};

/// Only these patterns are checked. Their errors are reported as warnings.
std::vector<PatternSummary> summarise_patterns(const Query& query, const Record& instruction);

}  // namespace tablewright
