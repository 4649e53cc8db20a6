#pragma once

#include <vector>

#include "base/diagnostics.h"
#include "model/patterns/terms/operators.h"

namespace tablewright {

class Target;
struct Instruction;
struct Record;

/// One alternative of a pattern, reduced to what it says about the instructions that it selects.
struct Selection {
  /// A `Pattern`, or an instruction with a pattern of its own.
  const Record* pattern;
  Effects effects;
  /// Whether it only gives one operand another type.
  bool is_bitcast;
  /// Without repeats, and never empty.
  std::vector<const Instruction*> instructions;
  /// Whether the result is one instruction, once.
  bool is_single;
  bool has_chain = false;
};

/// Instructions' own patterns in order of definition, then each `Pattern` in natural order of
/// name. Types are inferred only where `is_bitcast` depends on them.
std::vector<Selection> read_selections(const Target& target, Diagnostics& diagnostics);

/// In order of definition.
std::vector<const Record*> instructions_with_patterns(const Target& target);

}  // namespace tablewright
