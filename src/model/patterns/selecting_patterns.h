// The patterns that select one instruction, as their records hold them. No type is inferred, so
// this is quick, and works on patterns that have errors.
#pragma once

#include <span>
#include <unordered_set>
#include <vector>

#include "records/value_ref.h"

namespace tablewright {

class RecordSet;

struct SelectingPattern {
  /// Of class `Pattern`, or the instruction itself.
  const Record* record;
  /// One tree, unless an instruction's own pattern lists more.
  std::vector<ValueRef> source;
  /// Empty for an instruction's own pattern.
  std::vector<ValueRef> result;
  std::vector<ValueRef> predicates;
};

/// Its own pattern, and then in order of definition each `Pattern` that has it anywhere in its
/// result. Those that `null_frag` switches off are left out.
std::vector<SelectingPattern> patterns_selecting(const RecordSet& records,
                                                 const Record& instruction);

/// Each record that is named in the result of one of the patterns, or in any `OutPatFrag`.
std::unordered_set<const Record*> records_in_results(const RecordSet& records,
                                                     std::span<const Record* const> patterns);

}  // namespace tablewright
