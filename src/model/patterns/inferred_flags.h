// `mayLoad`, `mayStore` and `hasSideEffects` may be left `?`. They then come from the first pattern
// that selects the instruction alone, and every other pattern must agree with the outcome.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "model/instructions/instruction_flags.h"

namespace tablewright {

class Target;
struct Instruction;
struct Selection;

/// A part of `Target`: each instruction's flags, with what its patterns add to them.
class InferredFlags {
 public:
  explicit InferredFlags(const Target& target);
  /// From the patterns of one who has read them already.
  InferredFlags(const Target& target, std::span<const Selection> selections);
  /// With nothing added.
  static InferredFlags as_written(const Target& target);

  InstructionFlags of(const Instruction& instruction) const;
  /// Whether its own pattern has a chain. Nothing without one. Only `Patterns::flags()` can tell.
  std::optional<bool> has_chain(const Instruction& instruction) const;

 private:
  class Inference;

  InferredFlags() = default;

  /// Both by `Record::index`.
  std::vector<InstructionFlags> flags_;
  std::vector<std::optional<bool>> chains_;
};

}  // namespace tablewright
