#pragma once

#include <algorithm>
#include <atomic>

#include "base/system/threads.h"

namespace tablewright {

class Target;

/// A part of `Target`: how many threads one job, or the building of one part, may give to a
/// `parallel_for`. No result depends on it.
class ThreadBudget {
 public:
  explicit ThreadBudget(const Target& /*target*/) {}

  unsigned threads() const { return threads_; }
  /// For whoever makes the `Target` and has other uses for the processors.
  void limit_to(unsigned most) const { threads_ = std::clamp(most, 1U, threads()); }

 private:
  mutable std::atomic<unsigned> threads_ = default_thread_count();
};

}  // namespace tablewright
