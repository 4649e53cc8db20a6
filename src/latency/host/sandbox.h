// Runs code that may fault, hang or call the system, in a child process that can do no harm.
#pragma once

#include <chrono>
#include <csignal>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

// Snippets are x86-64 code, and their sandbox is Linux's. Elsewhere the code that runs them is left
// out, and `measure` says so.
#if defined(__x86_64__) && defined(__LP64__) && defined(__linux__)
#define TABLEWRIGHT_RUNS_SNIPPETS 1
#else
#define TABLEWRIGHT_RUNS_SNIPPETS 0
#endif

namespace tablewright {

/// Zeroed, writable pages that are unmapped with the object. All failures throw a `Failure`.
class Mapping {
 public:
  enum class Sharing : std::uint8_t { kPrivate, kWithChildren };

  /// At exactly `address`, unless that is 0.
  Mapping(std::size_t size, Sharing sharing, std::uintptr_t address = 0);
  Mapping(const Mapping&) = delete;
  Mapping& operator=(const Mapping&) = delete;
  ~Mapping();

  template <typename T>
  T* as() const {
    return static_cast<T*>(start_);
  }
  /// And no longer writable.
  void make_executable();

 private:
  void* start_;
  std::size_t size_;
};

/// While it lives, SIGINT and SIGTERM wait to be asked for and do not end the process.
class Interruption {
 public:
  Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption();

  bool has_come();

 private:
  sigset_t held_{};
  sigset_t earlier_mask_{};
  bool has_come_ = false;
};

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
