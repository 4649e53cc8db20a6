// From the ticks of a run to cycles, and from several runs to a figure that can be trusted.
//
// A thread on the other half of the core takes issue slots from the snippet and from the chain of
// adds alike, so a figure may come out too high or too low, and steadily so. A block of NOPs uses
// every slot, and shows such a thread at once: a sample counts only if the blocks on both sides of
// it ran at the core's full rate.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "latency/host/harness.h"

namespace tablewright {

/// Learns how many NOPs the core issues in a cycle when it has no other thread.
class NopRates {
 public:
  /// A core that is shared all along never shows its rate, so `issue_width` gives a floor. It is 0
  /// if nothing is known.
  explicit NopRates(double issue_width) : floor_(0.55 * issue_width) {}

  void observe(const Samples& samples);
  /// A lower rate means another thread.
  double least_quiet() const;

 private:
  static constexpr double kStepsInOne = 20;

  double floor_;
  /// How many runs had each rate.
  std::array<std::size_t, 400> counts_{};
  std::size_t total_ = 0;
};

struct Estimate {
  /// For one round.
  double cycles;
  /// The range of the middle half of the samples, or of the runs.
  double spread;
  /// Whether most samples shared the core.
  bool is_contended = false;

  bool is_tight() const { return spread <= 0.03 + 0.02 * cycles; }
  bool is_whole() const;
};

/// The mean of the middle half of the samples. Nothing if in most a long loop was no slower than
/// the short one.
std::optional<Estimate> estimate(const Samples& samples, double least_quiet_rate);

/// The same of the runs, which must not be empty.
Estimate middle_of(std::span<const Estimate> runs);

/// What it takes to believe a figure.
enum class Caution : std::uint8_t {
  /// Two runs, if they give the same whole number, as a disturbance seldom does. Otherwise five
  /// that do, even from a shared core if it is small, or ten from a quiet one.
  kUsual,
  /// The same, but never two, where a whole run is known to go wrong now and then.
  kMoreRuns,
  /// Five, and only from a quiet core, since another thread takes its share of any throughput.
  kQuietRuns,
};

/// Nothing unless the runs so far agree.
std::optional<Estimate> agreed_estimate(std::span<const Estimate> runs, Caution caution);

}  // namespace tablewright
