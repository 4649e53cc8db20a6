// What `tablewright show` says of the patterns that select an instruction.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tablewright {

class Diagnostics;
class Target;
struct Record;

/// A pattern has a form for each alternative of its fragments, each order of its commutative
/// operands and each hardware mode. GlobalISel takes or skips them one by one.
struct ImportSummary {
  struct Reason {
    std::string_view code;
    std::string text;
    unsigned forms;
  };

  unsigned rules = 0;
  /// Without repeats, in order of first appearance.
  std::vector<Reason> skipped;
};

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
  std::optional<ImportSummary> global_isel;
};

/// Only these patterns are checked. Their errors are reported as warnings.
std::vector<PatternSummary> summarise_patterns(const Target& target, const Record& instruction,
                                               Diagnostics& diagnostics);

}  // namespace tablewright
