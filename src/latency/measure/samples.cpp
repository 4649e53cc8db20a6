#include "latency/measure/samples.h"

#include <algorithm>
#include <vector>

namespace tablewright {
namespace {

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
  std::ranges::sort(stable, {}, &Estimate::cycles);
  if (stable.size() < 2) return std::nullopt;
  const Estimate& low = stable[0];
  const Estimate& high = stable[1];
  const Estimate both{.cycles = (low.cycles + high.cycles) / 2,
                      .spread = std::max({low.spread, high.spread, high.cycles - low.cycles})};
  return both.is_stable() ? std::optional(both) : std::nullopt;
}

}  // namespace tablewright
