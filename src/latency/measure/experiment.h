// From the ticks of several runs to a figure in cycles that can be trusted.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "latency/host/harness.h"
#include "latency/measure/setup.h"
#include "latency/measure/sweep.h"

namespace tablewright {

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

/// The trials of one snippet. It moves on to the next initial state while the chain goes wrong, and
/// then repeats until two runs agree.
///
/// A closed chain need not be what limits a loop. Through the elements that a mask keeps, a
/// division has a short path, but the divider takes a new one only every 16 cycles. So where the
/// setup has a delay, a figure stands only if a chain that is made longer also takes longer.
class Experiment {
 public:
  /// It runs the code of `measurement`, and puts its conclusion there.
  Experiment(Measurement& measurement, Setup setup);

  bool is_concluded() const { return is_concluded_; }
  Trial next_trial() const;
  void record(const TrialResult& result);

 private:
  void reject_state(MeasurementStatus status, std::string_view reason);
  unsigned least_runs(const Estimate& agreed) const;
  void judge(const Estimate& agreed);
  void judge_delayed_runs();
  void conclude_with(const Estimate& agreed);
  void conclude_without_agreement();
  void conclude(MeasurementStatus status, std::string_view reason);

  Measurement* measurement_;
  Setup setup_;
  std::size_t state_ = 0;
  unsigned runs_ = 0;
  std::vector<Estimate> estimates_;
  /// The figure that awaits the longer chain, and that chain's code and number of delays.
  std::optional<Estimate> unproven_;
  std::vector<std::uint8_t> delayed_code_;
  unsigned delays_ = 0;
  bool is_concluded_ = false;
};

}  // namespace tablewright
