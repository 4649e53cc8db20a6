// What patterns say about the instructions that they select, read from the dags as they are
// written, since most generators that need flags need no types.
#pragma once

#include <absl/container/inlined_vector.h>

#include <vector>

#include "model/patterns/terms/operators.h"

namespace tablewright {

class Target;
struct Instruction;

/// One alternative of a pattern, reduced to what it says about the instructions that it selects.
struct Selection {
  /// A `Pattern`, or an instruction with a pattern of its own.
  const Record* pattern;
  Effects effects;
  /// Whether it only gives one operand another type.
  bool is_bitcast;
  /// Without repeats, and never empty.
  absl::InlinedVector<const Instruction*, 2> instructions;
  /// Whether the result is one instruction, once.
  bool is_single;
  bool has_chain = false;
};

/// Instructions' own patterns in order of definition, then each `Pattern` in natural order of
/// name. Types are inferred only where `is_bitcast` depends on them. Throws a `Failure`.
std::vector<Selection> read_selections(const Target& target);

/// In order of definition.
std::vector<const Record*> instructions_with_patterns(const Target& target);

}  // namespace tablewright
