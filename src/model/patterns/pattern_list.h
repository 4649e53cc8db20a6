// From patterns as they are written to the list that generators see.
#pragma once

#include <deque>
#include <span>
#include <vector>

#include "model/patterns/selections.h"
#include "model/patterns/written_patterns.h"

namespace tablewright {

struct PatternList {
  std::vector<Pattern> patterns;
  /// Those of `Patterns::for_selection_dag`. Empty where they would be `patterns`.
  std::vector<Pattern> across_modes;
  /// What both point to.
  std::deque<PatternCondition> conditions;
  /// For inferring flags. Variants and modes add nothing to those, and are left out.
  std::vector<Selection> selections;
};

/// Whether it only gives one operand another type.
bool is_bitcast(const Pattern& pattern);

/// Adds each variant that no pattern under the same predicates matches already, and then lists each
/// pattern whose types depend on the hardware mode once for each. Throws a `Failure`.
PatternList list_patterns(const Target& target, std::span<const WrittenPattern* const> written);

}  // namespace tablewright
