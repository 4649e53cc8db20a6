// Runs code that may fault, hang or call the system, in a child process that can do no harm.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

namespace tablewright {

enum class Ending : std::uint8_t {
  kFinished,
  kIllegalInstruction,
  /// A bad address, or an instruction that needs privileges.
  kProtectionFault,
  kArithmeticFault,
  kSystemCall,
  kOtherSignal,
  kOutOfTime,
};

struct SandboxLimits {
  /// Of the processor's time for each job, so that a busy machine makes no job look hung.
  std::chrono::milliseconds time{500};
  /// Asked now and then. If it says yes, the remaining jobs are dropped.
  std::function<bool()> should_stop = [] { return false; };
};

/// Runs `job(0)` to `job(count - 1)`, and tells how each ended: fewer than `count` only if it was
/// told to stop. A job can make no system call, and so must not allocate. It hands back its results
/// in a shared `Mapping`, and may be run twice. Throws a `Failure` if there can be no sandbox.
std::vector<Ending> run_in_sandbox(std::size_t count, const std::function<void(std::size_t)>& job,
                                   const SandboxLimits& limits);

}  // namespace tablewright
