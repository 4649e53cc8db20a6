#include "latency/judging/needs.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "model/scheduling/resources.h"

namespace tablewright {
namespace {

void correct_latencies(Figures& figures, const Needs& needs) {
  for (const auto& [write, wanted] : needs.latencies) {
    if (wanted.admits(figures.latency(write))) continue;
    if (write >= figures.writes.size()) figures.writes.resize(write + 1, {figures.latency(write)});
    figures.writes[write].latency = wanted.best;
  }
}

void correct_advance(Figures& figures, const Needs& needs, unsigned read) {
  const auto unmet = [&](const Figures& tried) {
    return std::ranges::count_if(needs.paths,
                                 [&](const PathNeed& it) { return !it.is_met_by(tried); });
  };
  // One advance serves all outputs, and must hide none of the slowest's cycles.
  std::int64_t advance = INT64_MAX;
  for (const PathNeed& it : needs.paths) {
    if (it.read == read) advance = std::min(advance, figures.latency(it.write) - it.cycles.best);
  }
  Figures tried = figures;
  tried.advances.erase(read);
  if (advance > 0) tried.advances[read] = advance;
  if (unmet(tried) < unmet(figures)) figures = std::move(tried);
}

void keep_to_limits(Figures& figures, const Needs& needs) {
  const Figures original = figures_of(*needs.timing);
  for (const auto& [write, read, cycles, is_from_address] : needs.limits) {
    const bool is_measured = std::ranges::count(needs.paths, read, &PathNeed::read) > 0;
    if (is_measured ||
        figures.path(write, read) <= std::max(cycles.high, original.path(write, read)))
      continue;
    figures.advances[*read] = figures.latency(write) - cycles.best;
  }
}

/// Its resources, the likeliest bottleneck first.
std::vector<ResourceCycles*> suspects_among(Figures& figures, const Needs& needs) {
  std::vector<ResourceCycles*> suspects;
  for (WriteFigures& write : figures.writes) {
    for (ResourceCycles& it : write.resources) suspects.push_back(&it);
  }
  std::ranges::stable_sort(suspects, std::greater(), [&](const ResourceCycles* it) {
    return std::pair(std::ranges::count(needs.load_resources, it->resource) == 0,
                     static_cast<double>(it->cycles) / static_cast<double>(it->resource->units));
  });
  return suspects;
}

/// The group of so many units that holds all of this resource's, if the model leaves no choice of
/// units. One with a buffer is a scheduler, and no set of ports.
const Resource* wider_group(const Resource& narrow, std::int64_t units) {
  const Resource* found = nullptr;
  for (const Resource* group : narrow.covering_groups) {
    if (group->units != units || group->buffer_size > 0) continue;
    if (found != nullptr && !std::ranges::is_permutation(found->members, group->members))
      return nullptr;
    if (found == nullptr || group->name.size() < found->name.size()) found = group;
  }
  return found;
}

void correct_resources(Figures& figures, const Needs& needs, const ProcessorModel& model) {
  const double measured = *needs.throughput;
  const auto cycles_on = [&](const Resource& it) {
    return std::max<std::int64_t>(std::llround(measured * it.units), 1);
  };
  Figures tried = figures;
  const auto agrees = [&] { return throughputs_agree(measured, tried.throughput(model)); };
  if (agrees()) return;
  if (measured < figures.throughput(model)) {
    for (ResourceCycles* it : suspects_among(tried, needs)) {
      it->cycles = std::min(it->cycles, cycles_on(*it->resource));
      const std::int64_t units = std::llround(1 / std::max(measured, 0.01));
      if (units <= it->resource->units) continue;
      if (const Resource* wider = wider_group(*it->resource, units)) it->resource = wider;
    }
  } else {
    for (ResourceCycles* it : suspects_among(tried, needs)) {
      const std::int64_t before = std::exchange(it->cycles, cycles_on(*it->resource));
      if (agrees()) break;
      it->cycles = before;
    }
  }
  if (agrees()) figures = std::move(tried);
}

}  // namespace

CycleRange CycleRange::of_measured(double own, std::optional<double> at_least) {
  const double error = std::max(0.65, 0.03 * own);
  // A collision for a port only ever adds to a figure.
  const double low = std::min(own - error - 0.2, at_least.value_or(own) - 0.35);
  return {std::llround(std::ceil(low)), std::llround(own - 0.1),
          std::llround(std::floor(own + error))};
}

CycleRange CycleRange::and_also(const CycleRange& other) const {
  CycleRange both{std::max(low, other.low), best, std::min(high, other.high)};
  if (!both.is_empty()) both.best = std::clamp(best, both.low, both.high);
  return both;
}

bool throughputs_agree(double measured, double modelled) {
  return std::abs(measured - modelled) <= 0.04 + 0.15 * modelled;
}

std::size_t Needs::unmet_by(const Figures& figures, const ProcessorModel& model) const {
  return std::ranges::count_if(paths, [&](const PathNeed& it) { return !it.is_met_by(figures); }) +
         (throughput && !throughputs_agree(*throughput, figures.throughput(model)));
}

Figures corrected(Figures figures, const Needs& needs, const ProcessorModel& model) {
  correct_latencies(figures, needs);
  std::set<unsigned> reads;
  for (const PathNeed& it : needs.paths) {
    if (it.read && !it.is_from_address && !it.is_met_by(figures)) reads.insert(*it.read);
  }
  for (const unsigned read : reads) correct_advance(figures, needs, read);
  keep_to_limits(figures, needs);
  if (needs.throughput) correct_resources(figures, needs, model);
  return figures;
}

}  // namespace tablewright
