// The trials of one snippet, from the first to a figure or the reason that there is none.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "latency/measure/estimate.h"
#include "latency/measure/setup.h"
#include "latency/results/results.h"

namespace tablewright {

/// One cycle, less the error of the method.
constexpr double kLeastLatency = 0.9;

/// A snippet on its way through a sweep.
struct Measurement {
  Snippet snippet;
  /// With "; " between the instructions.
  std::string assembly = {};
  /// Of one round.
  std::vector<std::uint8_t> code = {};
  Timed round = {};
  /// The middle of its runs, even if they disagree.
  double rough_cycles = 0;
  /// How many of the round's cycles, at least, were not the chain's.
  double slack = 0;
};

/// It moves on to the next initial state while the chain goes wrong, and then repeats until its
/// runs agree.
///
/// A closed chain need not be what limits a loop. Through the elements that a mask keeps, a
/// division has a short path, but the divider takes a new one only every 16 cycles. So where the
/// setup has a delay, the chain is made longer, and what that fails to add is the slack.
class Experiment {
 public:
  /// It runs the code of `measurement`, and puts its conclusion there.
  Experiment(Measurement& measurement, Setup setup);

  bool is_concluded() const { return is_concluded_; }
  Trial next_trial() const;
  /// `run` is the estimate from the result's samples.
  void record(const TrialResult& result, std::optional<Estimate> run);

 private:
  /// False if the trial says nothing of the time.
  bool accept_ending(const TrialResult& result);
  void reject_state(MeasurementStatus status, std::string_view reason);
  void start_again();
  Caution caution() const;
  void judge(const Estimate& agreed);
  void judge_delayed_runs();
  void conclude_with(const Estimate& agreed);
  void conclude_without_agreement();
  void conclude(MeasurementStatus status, std::string_view reason);

  Measurement* measurement_;
  Setup setup_;
  std::size_t state_ = 0;
  unsigned runs_ = 0;
  unsigned runs_held_back_ = 0;
  std::vector<Estimate> estimates_;
  /// The figure that awaits the longer chain, and that chain's code and added cycles.
  std::optional<Estimate> unproven_;
  std::vector<std::uint8_t> delayed_code_;
  unsigned added_cycles_ = 0;
  bool is_concluded_ = false;
};

}  // namespace tablewright
