#pragma once

#include <vector>

#include "latency/measure/harness.h"
#include "latency/measure/measurement.h"
#include "latency/measure/setup.h"

namespace tablewright {

/// The trials of one snippet. It moves on to the next initial state while the chain goes wrong, and
/// then repeats until two runs agree.
class Experiment {
 public:
  /// It runs the code of `measurement`, and puts its conclusion there.
  Experiment(Measurement& measurement, Setup setup);

  bool is_concluded() const { return is_concluded_; }
  Trial next_trial() const { return {measurement_->code, setup_.states[state_], setup_.copies}; }
  void record(const TrialResult& result);

 private:
  void reject_state(MeasurementStatus status, std::string_view reason);
  unsigned least_runs(const Estimate& agreed) const;
  void conclude_with(const Estimate& agreed);
  void conclude_without_agreement();
  void conclude(MeasurementStatus status, std::string_view reason);

  Measurement* measurement_;
  Setup setup_;
  std::size_t state_ = 0;
  unsigned runs_ = 0;
  std::vector<Estimate> estimates_;
  bool is_concluded_ = false;
};

}  // namespace tablewright
