// `mayLoad`, `mayStore` and `hasSideEffects` may be left `?`. They then come from the first pattern
// that selects the instruction alone, and every other pattern must agree with the outcome.
#pragma once

#include <span>
#include <vector>

#include "base/diagnostics.h"
#include "model/instruction_flags.h"

namespace tablewright {

class Target;
struct Instruction;

/// A part of `Target`: each instruction's flags, with what its patterns add to them.
class InferredFlags {
 public:
  explicit InferredFlags(const Target& target);

  InstructionFlags of(const Instruction& instruction) const;
  std::span<const Diagnostic> warnings() const { return diagnostics_.all(); }

 private:
  /// By `Record::index`.
  std::vector<InstructionFlags> flags_;
  Diagnostics diagnostics_;
};

}  // namespace tablewright
