// From ticks of the time-stamp counter to cycles.
//
// The counter runs at a fixed rate and the core does not, so a chain of one-cycle adds is timed in
// turn with the snippet. Each is timed in two loops that differ only in how many copies they hold:
// the difference is free of the cost of the loop and of reading the counter.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

namespace tablewright {

/// One cycle, less the error of the method.
constexpr double kLeastLatency = 0.9;

/// The least ticks that each loop took. Whatever disturbs a window only makes it longer.
struct LeastTicks {
  std::uint64_t short_loop = UINT64_MAX;
  std::uint64_t long_loop = UINT64_MAX;
};

/// Windows so close in time that the core's clock is unlikely to change among them.
struct SampleGroup {
  LeastTicks snippet;
  LeastTicks adds;
};

struct Samples {
  /// How many more rounds the long loop runs than the short one.
  std::uint64_t extra_rounds = 0;
  std::uint64_t extra_adds = 0;
  std::array<SampleGroup, 7> groups;
};

struct Estimate {
  /// For one round: the median of what the groups give.
  double cycles;
  /// The range of what they give, without the highest and the lowest.
  double spread;

  bool is_stable() const { return spread <= 0.03 + 0.02 * cycles; }
};

/// Nothing if in several groups a long loop was no slower than the short one.
std::optional<Estimate> estimate(const Samples& samples);

/// A disturbance can last for a whole run, so a figure counts only when two runs give it. This is
/// the lowest two stable ones as one, whose spread covers both, or nothing if they disagree.
std::optional<Estimate> agreed_estimate(std::span<const Estimate> runs);

}  // namespace tablewright
