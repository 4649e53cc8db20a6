// Bounds the work of one statement. A few lines that double at each level can ask for years of it,
// without any one value passing its own limit.
#pragma once

#include <cstddef>

#include "base/diagnostics.h"

namespace tablewright {

class Budget {
 public:
  /// A step is a round of a loop, an element that an operator visits, or `kBytesPerStep` of result.
  static constexpr std::size_t kSteps = std::size_t{1} << 25;
  static constexpr std::size_t kBytesPerStep = 32;
  /// Records, assertions and dumps that loops, multiclasses and `Class<...>` values make.
  static constexpr std::size_t kCopies = std::size_t{1} << 21;

  void start_statement() { steps_ = copies_ = 0; }
  void spend_steps(std::size_t count) {
    steps_ += count;
    if (steps_ > kSteps) refuse("takes more than {} steps", kSteps);
  }
  void spend_bytes(std::size_t count) { spend_steps(count / kBytesPerStep); }
  void spend_copy() {
    if (++copies_ > kCopies) refuse("makes more than {} records, assertions or dumps", kCopies);
  }

  /// Ends the run. Going on to look for other errors could cost as much again for each.
  void exhaust() { exhausted_ = true; }
  bool is_exhausted() const { return exhausted_; }

 private:
  [[noreturn]] void refuse(fmt::format_string<std::size_t&> excess, std::size_t limit) {
    exhaust();
    fail(Location::kNowhere, "too-much-work", "this statement {}", fmt::format(excess, limit));
  }

  std::size_t steps_ = 0;
  std::size_t copies_ = 0;
  bool exhausted_ = false;
};

}  // namespace tablewright
