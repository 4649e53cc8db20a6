#include "latency/measure/experiment.h"

#include <algorithm>

namespace tablewright {
namespace {

constexpr unsigned kMostRuns = 8;

// In the x87 status word. The operands are invalid, denormal, or a zero divisor, or the result
// overflows or underflows: x87 has no mode that spares it the microcode for these.
constexpr std::uint16_t kX87BadValue = 0x1f;
constexpr std::uint16_t kX87StackFault = 0x40;

std::optional<double> ticks_per_round(const LeastTicks& ticks, std::uint64_t extra_rounds) {
  if (ticks.long_loop <= ticks.short_loop) return std::nullopt;
  return static_cast<double>(ticks.long_loop - ticks.short_loop) / extra_rounds;
}

}  // namespace

std::optional<Estimate> estimate(const Samples& samples) {
  std::vector<double> cycles;
  for (const SampleGroup& group : samples.groups) {
    const std::optional<double> round = ticks_per_round(group.snippet, samples.extra_rounds);
    const std::optional<double> cycle = ticks_per_round(group.adds, samples.extra_adds);
    if (round && cycle) cycles.push_back(*round / *cycle);
  }
  if (cycles.size() + 1 < samples.groups.size()) return std::nullopt;
  std::ranges::sort(cycles);
  return Estimate{.cycles = cycles[cycles.size() / 2],
                  .spread = cycles[cycles.size() - 2] - cycles[1]};
}

std::optional<Estimate> agreed_estimate(std::span<const Estimate> runs) {
  std::vector<Estimate> stable;
  std::ranges::copy_if(runs, std::back_inserter(stable), &Estimate::is_stable);
  std::ranges::stable_sort(stable, {}, &Estimate::cycles);
  if (stable.size() < 2) return std::nullopt;
  const Estimate& low = stable[0];
  const Estimate& high = stable[1];
  const Estimate both{.cycles = (low.cycles + high.cycles) / 2,
                      .spread = std::max({low.spread, high.spread, high.cycles - low.cycles})};
  return both.is_stable() ? std::optional(both) : std::nullopt;
}

Experiment::Experiment(Measurement& measurement, Setup setup)
    : measurement_(&measurement), setup_(std::move(setup)) {}

Trial Experiment::next_trial() const {
  return {unproven_ ? delayed_code_ : measurement_->code, setup_.states[state_], setup_.copies};
}

void Experiment::record(const TrialResult& result) {
  using enum MeasurementStatus;
  switch (result.ending) {
    case Ending::kFinished:
      break;
    case Ending::kProtectionFault:
      return reject_state(kFaulted, "a bad address, or a lack of privileges");
    case Ending::kArithmeticFault:
      return reject_state(kFaulted, "an arithmetic exception");
    case Ending::kIllegalInstruction:
      return conclude(kFaulted, "an illegal instruction");
    case Ending::kSystemCall:
      return conclude(kFaulted, "a system call");
    case Ending::kOtherSignal:
      return conclude(kFaulted, "a trap or a signal");
    case Ending::kOutOfTime:
      return conclude(kHung, "it ran out of time");
  }
  if ((result.final_state.x87_status & kX87StackFault) != 0) {
    return conclude(kUnstable, "the x87 stack overflows or underflows");
  }
  if ((result.final_state.x87_status & kX87BadValue) != 0) {
    return reject_state(kUnstable, "its x87 values do not stay normal");
  }
  if (setup_.fed_address && setup_.fed_address->straddles_lines(result.final_state)) {
    return reject_state(kUnstable, "its result moves its load across two cache lines");
  }

  if (const std::optional<Estimate> run = estimate(result.samples)) estimates_.push_back(*run);
  ++runs_;
  if (unproven_) {
    judge_delayed_runs();
  } else if (const auto agreed = agreed_estimate(estimates_);
             agreed && runs_ >= least_runs(*agreed)) {
    judge(*agreed);
  }
  if (!is_concluded_ && runs_ == kMostRuns) conclude_without_agreement();
}

void Experiment::judge(const Estimate& agreed) {
  // No latency hides below one cycle.
  if (setup_.delay.empty() || agreed.cycles < 2 - kLeastLatency) return conclude_with(agreed);
  unproven_ = agreed;
  // Enough to stand out from the noise, and too few to use up a wide margin.
  delays_ = std::max(1U, static_cast<unsigned>(agreed.cycles / 4));
  delayed_code_ = measurement_->code;
  for (unsigned i = 0; i < delays_; ++i) {
    delayed_code_.insert(delayed_code_.end(), setup_.delay.begin(), setup_.delay.end());
  }
  runs_ = 0;
  estimates_.clear();
}

/// One stable run that is slower proves the figure. It takes two to refute it.
void Experiment::judge_delayed_runs() {
  const auto is_slower = [&](const Estimate& it) {
    return it.is_stable() && it.cycles >= unproven_->cycles + delays_ / 2.0;
  };
  if (std::ranges::any_of(estimates_, is_slower)) return conclude_with(*unproven_);
  if (!agreed_estimate(estimates_)) return;
  measurement_->spread = unproven_->spread;
  conclude(MeasurementStatus::kUnstable,
           "a longer chain takes no longer, so it shows a throughput");
}

/// While an Intel core prepares for wide vectors, it may issue one only every 4.5 cycles, steadily
/// and for a whole run. About one run in thirty meets that, so two that agree prove too little.
/// A loop that was kept small to escape the decoder now and then meets it all the same.
unsigned Experiment::least_runs(const Estimate& agreed) const {
  const bool is_wide = (setup_.states[state_].files & (kYmmFile | kZmmFile)) != 0;
  return (is_wide && agreed.cycles > 4.25) || setup_.copies < kUsualCopies ? 5 : 2;
}

void Experiment::reject_state(MeasurementStatus status, std::string_view reason) {
  if (state_ + 1 == setup_.states.size()) return conclude(status, reason);
  ++state_;
  unproven_.reset();
  runs_ = 0;
  estimates_.clear();
}

void Experiment::conclude_with(const Estimate& agreed) {
  measurement_->spread = agreed.spread;
  const Snippet& snippet = measurement_->snippet;
  // Such a figure is a throughput.
  if (!snippet.may_be_eliminated && agreed.cycles < kLeastLatency * snippet.links.size()) {
    return conclude(MeasurementStatus::kUnstable,
                    "under a cycle for each instruction, so the processor does not wait");
  }
  measurement_->cycles = agreed.cycles;
  conclude(MeasurementStatus::kMeasured, "");
}

void Experiment::conclude_without_agreement() {
  if (!estimates_.empty()) {
    const auto [low, high] = std::ranges::minmax(estimates_, {}, &Estimate::cycles);
    const Estimate widest = std::ranges::max(estimates_, {}, &Estimate::spread);
    measurement_->spread = std::max(high.cycles - low.cycles, widest.spread);
  }
  conclude(MeasurementStatus::kUnstable, "its timings disagree");
}

void Experiment::conclude(MeasurementStatus status, std::string_view reason) {
  measurement_->status = status;
  measurement_->reason = reason;
  is_concluded_ = true;
}

}  // namespace tablewright
