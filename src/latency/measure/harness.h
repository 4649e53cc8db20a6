// Times rounds of raw machine code on the host. It knows nothing of descriptions.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "latency/measure/machine_state.h"
#include "latency/measure/samples.h"
#include "latency/measure/sandbox.h"

namespace tablewright {

/// How many rounds the short loop holds, and the long one a multiple of that. The first is enough
/// to hide the counting behind the chain, and the second fits the cache of decoded instructions.
constexpr unsigned kUsualCopies = 32;
constexpr unsigned kLongLoopFactor = 3;

struct Trial {
  /// One round. It must leave R14 and R15 alone.
  std::span<const std::uint8_t> code;
  MachineState state;
  unsigned copies = kUsualCopies;
};

struct TrialResult {
  Ending ending = Ending::kFinished;
  /// The rest has a meaning only if it finished.
  Samples samples;
  FinalState final_state;
};

/// A result for each trial, or for the first few if `limits` says to stop. Throws a `Failure` if
/// the system refuses what the sandbox needs.
std::vector<TrialResult> run_trials(std::span<const Trial> trials, const SandboxLimits& limits);

}  // namespace tablewright
