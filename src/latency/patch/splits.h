// Gives instructions figures of their own, by `InstRW`s with new writes and reads. It keeps by name
// each write and read that is right, so that these follow later changes to the model.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "latency/judging/comparison.h"
#include "latency/patch/source_text.h"

namespace tablewright {

struct Split {
  const Instruction* instruction;
  const Timing* timing;
  /// What it has once the shared records are changed, and what it is to have.
  Figures before;
  Figures after;
  /// For a comment: the figures that call for it. May be empty.
  std::string evidence;
};

struct SplitEdits {
  std::vector<TextEdit> edits;
  std::size_t rule_count = 0;
  /// By opcode: why it could not be done.
  std::map<unsigned, std::string_view> refused;
};

/// `shared` is what `shared_edits` do. The result holds those too, less any that it makes
/// pointless.
SplitEdits write_splits(const Target& target, const Comparison& comparison, SourceText& text,
                        const FigureChanges& shared, std::vector<TextEdit> shared_edits,
                        std::span<const Split> splits);

}  // namespace tablewright
