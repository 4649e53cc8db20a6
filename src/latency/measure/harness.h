// Times rounds of raw machine code on the host. It knows nothing of descriptions.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "latency/measure/machine_state.h"
#include "latency/measure/samples.h"
#include "latency/measure/sandbox.h"

namespace tablewright {

/// The short loop hides its own counting behind the chain. The long one fits the cache of decoded
/// instructions.
constexpr unsigned kShortCopies = 32;
constexpr unsigned kLongCopies = 96;

struct Trial {
  /// One round. It must leave R14 and R15 alone.
  std::span<const std::uint8_t> code;
  MachineState state;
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
