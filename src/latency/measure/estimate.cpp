#include "latency/measure/estimate.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace tablewright {
namespace {

Estimate quartiles_of(std::vector<double> values) {
  std::ranges::sort(values);
  const std::size_t quarter = values.size() / 4;
  const std::span middle = std::span(values).subspan(quarter, values.size() - 2 * quarter);
  return {.cycles = std::accumulate(middle.begin(), middle.end(), 0.0) / middle.size(),
          .spread = middle.back() - middle.front()};
}

double second_lowest(std::vector<Estimate> runs) {
  std::ranges::sort(runs, {}, &Estimate::cycles);
  return runs[1].cycles;
}

/// Not above 0 if the short loop was disturbed.
double ticks_per_round(const LoopTicks& ticks, std::uint64_t extra_rounds) {
  return (static_cast<double>(ticks.long_loop) - ticks.short_loop) / extra_rounds;
}

/// Of the slower of each sample's two blocks.
std::vector<double> nop_rates(const Samples& samples) {
  std::vector<double> ticks;
  for (const Sample& it : samples.taken())
    ticks.push_back(ticks_per_round(it.adds, samples.extra_adds));
  const double cycle = quartiles_of(std::move(ticks)).cycles;
  std::vector<double> rates;
  for (const Sample& it : samples.taken()) {
    rates.push_back(cycle * samples.nops / std::max({it.nops_before, it.nops_after, 1U}));
  }
  return rates;
}

}  // namespace

void NopRates::observe(const Samples& samples) {
  if (samples.count == 0) return;
  const double step = quartiles_of(nop_rates(samples)).cycles * kStepsInOne;
  ++counts_[static_cast<std::size_t>(std::clamp<double>(step, 0, counts_.size() - 1))];
  ++total_;
}

double NopRates::least_quiet() const {
  // Not the very best, which may come from a run whose adds were disturbed.
  std::size_t step = counts_.size() - 1;
  for (std::size_t above = counts_[step]; step > 0 && 20 * above <= total_;)
    above += counts_[--step];
  return std::max(floor_, 0.88 * step / kStepsInOne);
}

bool Estimate::is_whole() const {
  return std::abs(cycles - std::round(cycles)) <= std::min(0.03 + 0.01 * cycles, 0.15);
}

std::optional<Estimate> estimate(const Samples& samples, double least_quiet_rate) {
  if (samples.count == 0) return std::nullopt;
  const std::vector<double> rates = nop_rates(samples);
  std::vector<double> all;
  std::vector<double> quiet;
  for (std::size_t i = 0; i < samples.count; ++i) {
    const double round = ticks_per_round(samples.room[i].snippet, samples.extra_rounds);
    const double cycle = ticks_per_round(samples.room[i].adds, samples.extra_adds);
    if (round <= 0 || cycle <= 0) continue;
    all.push_back(round / cycle);
    if (rates[i] >= least_quiet_rate) quiet.push_back(round / cycle);
  }
  if (2 * all.size() <= samples.count) return std::nullopt;
  if (2 * quiet.size() > samples.count) return quartiles_of(std::move(quiet));
  Estimate contended = quartiles_of(std::move(all));
  contended.is_contended = true;
  return contended;
}

Estimate middle_of(std::span<const Estimate> runs) {
  std::vector<double> cycles;
  for (const Estimate& run : runs) cycles.push_back(run.cycles);
  return quartiles_of(std::move(cycles));
}

std::optional<Estimate> agreed_estimate(std::span<const Estimate> runs, Caution caution) {
  constexpr std::size_t kMoreRuns = 5;
  std::vector<Estimate> quiet;
  std::ranges::remove_copy_if(runs, std::back_inserter(quiet), &Estimate::is_contended);
  const auto are_whole_and_alike = [](std::span<const Estimate> some) {
    const Estimate middle = middle_of(some);
    return middle.is_whole() && middle.is_tight() && std::ranges::all_of(some, &Estimate::is_tight);
  };
  if (quiet.size() >= kMoreRuns) {
    const Estimate middle = middle_of(quiet);
    if (caution == Caution::kQuietRuns) {
      // A core may hold back for many runs on end, but it never runs faster than it can.
      if (second_lowest(quiet) < 0.92 * middle.cycles) return std::nullopt;
      return middle.is_tight() ? std::optional(middle) : std::nullopt;
    }
    // Where micro-operations collide, a loop settles into one of several patterns. Many runs give
    // their mean.
    const bool is_close = middle.spread <= 0.1 + 0.05 * middle.cycles;
    const bool stands =
        quiet.size() >= 2 * kMoreRuns ? is_close : middle.is_whole() && middle.is_tight();
    return stands ? std::optional(middle) : std::nullopt;
  }
  if (caution == Caution::kUsual && quiet.size() >= 2 && are_whole_and_alike(quiet)) {
    return middle_of(quiet);
  }
  // A long instruction has many micro-operations, which another thread delays steadily.
  constexpr double kLongestOnSharedCore = 12.5;
  if (caution != Caution::kQuietRuns && runs.size() >= kMoreRuns && are_whole_and_alike(runs) &&
      middle_of(runs).cycles < kLongestOnSharedCore) {
    return middle_of(runs);
  }
  return std::nullopt;
}

}  // namespace tablewright
