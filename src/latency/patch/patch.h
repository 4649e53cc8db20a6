// From a comparison to a patch for the model. The shared records change first, where their users
// agree. Whatever is still wrong then, or was made wrong by that, gets an `InstRW`. Last, the
// patched description is read, and each instruction must have exactly the figures that were meant
// for it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "command/command.h"
#include "latency/judging/comparison.h"

namespace tablewright {

struct ModelPatch {
  /// A description for a reviewer, and then the diff. Empty if there is nothing to change.
  std::string text;
  /// For standard error.
  std::string remarks;
};

/// Corrects `chosen` in both their forms, or with none chosen, all that the results have. Throws a
/// `Failure` if it cannot write a patch that passes its check.
ModelPatch make_patch(const Query& query, const Results& results, Comparison& comparison,
                      std::span<const std::string> chosen);

/// What else must be measured, for the writes of `chosen` to change where their users agree.
std::vector<const Instruction*> witnesses_for(const Target& target, Comparison& comparison,
                                              std::span<const std::string> chosen);

}  // namespace tablewright
