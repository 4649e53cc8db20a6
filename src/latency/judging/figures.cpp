#include "latency/judging/figures.h"

#include <algorithm>

#include "model/scheduling/processors.h"
#include "model/scheduling/resources.h"

namespace tablewright {

std::int64_t Figures::latency(std::size_t write) const {
  return write < writes.size()
             ? writes[write].latency
             : std::ranges::max_element(writes, {}, &WriteFigures::latency)->latency;
}

std::int64_t Figures::advance(std::optional<unsigned> read) const {
  return read && advances.contains(*read) ? advances.at(*read) : 0;
}

std::int64_t Figures::path(std::size_t write, std::optional<unsigned> read) const {
  return std::max<std::int64_t>(latency(write) - advance(read), 0);
}

double Figures::throughput(const ProcessorModel& model) const {
  std::map<const Resource*, double> held;
  double micro_ops = 0;
  for (const WriteFigures& write : writes) {
    micro_ops += write.micro_ops;
    for (const auto& [named, cycles] : write.resources) {
      for (const Resource* it = named; it != nullptr; it = it->super) held[it] += cycles;
      for (const Resource* group : named->covering_groups) held[group] += cycles;
    }
  }
  double slowest = micro_ops / issue_width(model);
  for (const auto& [resource, cycles] : held) {
    slowest = std::max(slowest, cycles / std::max<std::int64_t>(resource->units, 1));
  }
  return slowest;
}

WriteFigures figures_of(const WriteCost& cost) {
  WriteFigures figures{cost.latency, cost.micro_ops};
  for (const ResourceUse& use : cost.uses) {
    if (use.is_named) figures.resources.push_back({use.resource, use.release});
  }
  return figures;
}

Figures figures_of(const Timing& timing, const FigureChanges& changes) {
  Figures figures;
  for (const WriteTiming& write : timing.writes) {
    WriteFigures& sum = figures.writes.emplace_back();
    for (const WriteCost* cost : write.steps) {
      const auto changed = changes.writes.find(cost->record);
      const WriteFigures step =
          changed != changes.writes.end() ? changed->second : figures_of(*cost);
      sum.latency += step.latency;
      sum.micro_ops += step.micro_ops;
      sum.resources.insert(sum.resources.end(), step.resources.begin(), step.resources.end());
    }
  }
  for (const ReadTiming& read : timing.reads) {
    const auto changed = changes.advances.find(read.record);
    const std::int64_t cycles = changed != changes.advances.end() ? changed->second : read.cycles;
    if (read.from == nullptr && cycles != 0) figures.advances[read.use] = cycles;
  }
  return figures;
}

bool is_only_figures(const Timing& timing) {
  return !timing.begins_group && !timing.ends_group && !timing.retires_out_of_order &&
         timing.unsupported == nullptr &&
         std::ranges::all_of(timing.writes, [](auto& it) { return it.forwarded_as == nullptr; }) &&
         std::ranges::all_of(timing.reads, [](auto& it) { return it.from == nullptr; }) &&
         std::ranges::all_of(timing.uses, [](auto& it) { return it.acquire == 0; });
}

std::int64_t issue_width(const ProcessorModel& model) {
  const auto found = std::ranges::find(model.settings, "IssueWidth", &ModelSetting::field);
  return std::max<std::int64_t>(found != model.settings.end() ? found->value.value_or(1) : 1, 1);
}

}  // namespace tablewright
