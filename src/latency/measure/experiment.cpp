#include "latency/measure/experiment.h"

#include <algorithm>
#include <cmath>

namespace tablewright {
namespace {

constexpr unsigned kMostRuns = 16;

// In the x87 status word. The operands are invalid, denormal, or a zero divisor, or the result
// overflows or underflows: x87 has no mode that spares it the microcode for these.
constexpr std::uint16_t kX87BadValue = 0x1f;
constexpr std::uint16_t kX87StackFault = 0x40;

/// A processor that is short of power holds back busy code for seconds on end, and steadily, though
/// its NOPs run at full rate. Then a high rate is believed only if it is a whole number.
bool may_be_held_back(const Snippet& snippet, const Samples& samples, const Estimate& run) {
  const double rate = snippet.links.size() / run.cycles;
  return snippet.strategy == Strategy::kCopies &&
         samples.working_loads > 1.04 * samples.plain_loads && rate > 1 &&
         std::abs(rate / std::round(rate) - 1) > 0.04;
}

}  // namespace

Experiment::Experiment(Measurement& measurement, Setup setup)
    : measurement_(&measurement), setup_(std::move(setup)) {}

Trial Experiment::next_trial() const {
  return {unproven_ ? delayed_code_ : measurement_->code, setup_.states[state_], setup_.copies};
}

void Experiment::record(const TrialResult& result, std::optional<Estimate> run) {
  if (!accept_ending(result)) return;
  ++runs_;
  if (run && may_be_held_back(measurement_->snippet, result.samples, *run)) {
    ++runs_held_back_;
  } else if (run) {
    estimates_.push_back(*run);
  }
  if (!estimates_.empty() && unproven_) {
    judge_delayed_runs();
  } else if (!estimates_.empty()) {
    measurement_->rough_cycles = middle_of(estimates_).cycles;
    if (const auto agreed = agreed_estimate(estimates_, caution())) judge(*agreed);
  }
  if (!is_concluded_ && runs_ == kMostRuns) conclude_without_agreement();
}

bool Experiment::accept_ending(const TrialResult& result) {
  using enum MeasurementStatus;
  const FinalState& last = result.final_state;
  if (result.ending == Ending::kProtectionFault) {
    reject_state(kFaulted, "a bad address, or a lack of privileges");
  } else if (result.ending == Ending::kArithmeticFault) {
    reject_state(kFaulted, "an arithmetic exception");
  } else if (result.ending == Ending::kIllegalInstruction) {
    conclude(kFaulted, "an illegal instruction");
  } else if (result.ending == Ending::kSystemCall) {
    conclude(kFaulted, "a system call");
  } else if (result.ending == Ending::kOtherSignal) {
    conclude(kFaulted, "a trap or a signal");
  } else if (result.ending == Ending::kOutOfTime) {
    conclude(kHung, "it ran out of time");
  } else if ((last.x87_status & kX87StackFault) != 0) {
    conclude(kUnstable, "the x87 stack overflows or underflows");
  } else if ((last.x87_status & kX87BadValue) != 0) {
    reject_state(kUnstable, "its x87 values do not stay normal");
  } else if (setup_.fed_address && setup_.fed_address->straddles_lines(last)) {
    reject_state(kUnstable, "its result moves its load across two cache lines");
  } else {
    return true;
  }
  return false;
}

/// While an Intel core prepares for wide vectors, it may issue one only every 4.5 cycles, steadily
/// and for a whole run. About one run in thirty meets that, so two that agree prove too little.
/// A loop that was kept small to escape the decoder now and then meets it all the same.
Caution Experiment::caution() const {
  if (measurement_->snippet.strategy == Strategy::kCopies) return Caution::kQuietRuns;
  const bool is_wide = (setup_.states[state_].files & (kYmmFile | kZmmFile)) != 0;
  const bool may_be_warming = is_wide && std::abs(measurement_->rough_cycles - 4.5) < 0.3;
  return may_be_warming || setup_.copies < kUsualCopies ? Caution::kMoreRuns : Caution::kUsual;
}

void Experiment::judge(const Estimate& agreed) {
  // No latency hides below one cycle.
  const double each = agreed.cycles / measurement_->snippet.links.size();
  if (setup_.delay.empty() || each < 2 - kLeastLatency) return conclude_with(agreed);
  unproven_ = agreed;
  // Enough to stand out from the noise, and few enough for the loop to stay in the caches.
  const unsigned delays = std::clamp(static_cast<unsigned>(agreed.cycles / 8), 1U, 4U);
  added_cycles_ = delays * kCyclesOfDelay;
  delayed_code_ = measurement_->code;
  for (unsigned i = 0; i < delays; ++i) {
    delayed_code_.insert(delayed_code_.end(), setup_.delay.begin(), setup_.delay.end());
  }
  start_again();
}

/// One good run that is slower by the delay proves the figure. It takes agreement to refute it.
void Experiment::judge_delayed_runs() {
  const auto slack_after = [&](const Estimate& it) {
    const double slack = unproven_->cycles + added_cycles_ - it.cycles;
    return slack > 0.35 + 0.03 * unproven_->cycles ? std::min<double>(slack, added_cycles_) : 0;
  };
  const Estimate& last = estimates_.back();
  if (!last.is_contended && slack_after(last) == 0) return conclude_with(*unproven_);
  const std::optional<Estimate> agreed = agreed_estimate(estimates_, Caution::kUsual);
  if (!agreed && runs_ < kMostRuns) return;
  measurement_->slack = slack_after(agreed.value_or(middle_of(estimates_)));
  conclude_with(*unproven_);
}

void Experiment::reject_state(MeasurementStatus status, std::string_view reason) {
  if (state_ + 1 == setup_.states.size()) return conclude(status, reason);
  ++state_;
  unproven_.reset();
  start_again();
}

void Experiment::start_again() {
  runs_ = runs_held_back_ = 0;
  estimates_.clear();
}

void Experiment::conclude_with(const Estimate& agreed) {
  measurement_->round.spread = agreed.spread;
  const Snippet& snippet = measurement_->snippet;
  const bool must_wait = snippet.strategy != Strategy::kCopies && !snippet.may_be_eliminated;
  if (must_wait && agreed.cycles < kLeastLatency * snippet.links.size()) {
    return conclude(MeasurementStatus::kUnstable,
                    "under a cycle for each instruction, so the processor does not wait");
  }
  measurement_->round.cycles = agreed.cycles;
  conclude(MeasurementStatus::kMeasured, "");
}

void Experiment::conclude_without_agreement() {
  if (!estimates_.empty()) measurement_->round.spread = middle_of(estimates_).spread;
  const std::size_t contended = std::ranges::count_if(estimates_, &Estimate::is_contended);
  std::string_view reason = "its timings disagree";
  if (2 * contended > estimates_.size()) reason = "another thread shared the core";
  if (2 * runs_held_back_ > runs_) reason = "the core held back to save power";
  conclude(MeasurementStatus::kUnstable, reason);
}

void Experiment::conclude(MeasurementStatus status, std::string_view reason) {
  measurement_->round.status = status;
  measurement_->round.reason = reason;
  is_concluded_ = true;
}

}  // namespace tablewright
