#include "latency/results/merging.h"

#include <absl/container/flat_hash_map.h>

#include <numeric>

#include "base/diagnostics.h"

namespace tablewright {
namespace {

bool is_same_path(const PathResult& a, const PathResult& b) {
  return a.path == b.path && a.partners == b.partners;
}

/// One of several results for the same thing, whose `timed` member holds the figure.
template <typename Result>
Result elect(std::vector<const Result*> candidates, Timed Result::* timed,
             bool (*is_same)(double, double)) {
  const auto cycles = [&](const Result* it) { return (it->*timed).cycles; };
  // Any that ran tells more than one that did not.
  const Result* const fallback = std::ranges::min(candidates, {}, [&](const Result* it) {
    return (it->*timed).status == MeasurementStatus::kSkipped;
  });
  std::erase_if(candidates, [&](const Result* it) { return !cycles(it); });
  if (candidates.empty()) return *fallback;
  std::ranges::stable_sort(candidates, {}, cycles);
  Result median = *candidates[(candidates.size() - 1) / 2];
  const std::size_t agreeing = std::ranges::count_if(
      candidates, [&](const Result* it) { return is_same(*cycles(it), *cycles(&median)); });
  if (2 * agreeing <= candidates.size()) {
    median.*timed = {.status = MeasurementStatus::kUnstable,
                     .reason = "the merged sweeps disagree",
                     .spread = *cycles(candidates.back()) - *cycles(candidates.front())};
  }
  return median;
}

OpcodeResults merge_opcode(std::span<const OpcodeResults* const> versions) {
  if (versions.size() == 1) return *versions.front();
  OpcodeResults merged{versions.front()->name};
  std::vector<const ThroughputResult*> throughputs;
  for (const OpcodeResults* version : versions) {
    if (version->throughput) throughputs.push_back(&*version->throughput);
    for (const PathResult& path : version->paths) {
      if (find_same_path(merged, path) != nullptr) continue;
      std::vector<const PathResult*> candidates;
      for (const OpcodeResults* it : versions) {
        if (const PathResult* same = find_same_path(*it, path)) candidates.push_back(same);
      }
      PathResult& elected =
          merged.paths.emplace_back(elect(candidates, &PathResult::round, is_same_latency));
      if (!elected.round.cycles) elected.own = elected.at_least = elected.at_most = std::nullopt;
    }
  }
  if (!throughputs.empty()) {
    merged.throughput = elect(throughputs, &ThroughputResult::copy, is_same_throughput);
  }
  put_slowest_first(merged);
  return merged;
}

std::string processor_text(const Results& results) {
  const std::string& kind = results.runs.front().core_kind;
  return kind.empty() ? results.cpu : fmt::format("{} ({} core)", results.cpu, kind);
}

}  // namespace

const PathResult* find_same_path(const OpcodeResults& opcode, const PathResult& wanted) {
  const auto found =
      std::ranges::find_if(opcode.paths, [&](const auto& it) { return is_same_path(it, wanted); });
  return found != opcode.paths.end() ? &*found : nullptr;
}

void put_slowest_first(OpcodeResults& opcode, std::span<const double> unsteady) {
  // By half cycles, so that noise leaves equal paths in their order, which is the plainest first.
  const auto slowness = [&](std::size_t index) {
    const PathResult& it = opcode.paths[index];
    if (it.snippet && !it.snippet->is_data_path()) return -2.0;
    if (it.round.is_flagged()) return unsteady.empty() ? HUGE_VAL : std::round(2 * unsteady[index]);
    // Nothing is slower than the path through a load.
    if (it.round.status == MeasurementStatus::kFaulted &&
        it.strategy == text_of(Strategy::kLoadToAddress).code)
      return HUGE_VAL;
    return it.round.cycles ? std::round(2 * (it.own ? *it.own : *it.at_most)) : -1.0;
  };
  std::vector<std::size_t> order(opcode.paths.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), slowness);
  std::vector<PathResult> sorted;
  for (const std::size_t index : order) sorted.push_back(std::move(opcode.paths[index]));
  opcode.paths = std::move(sorted);
}

Results merge_results(std::vector<Results> sweeps) {
  if (sweeps.size() == 1) return std::move(sweeps.front());
  const Results& first = sweeps.front();
  Results merged{.cpu = first.cpu, .triple = first.triple, .runs = {}};
  absl::flat_hash_map<std::string, std::size_t> places;
  std::vector<std::vector<const OpcodeResults*>> versions;
  for (const Results& sweep : sweeps) {
    if (processor_text(sweep) != processor_text(first)) {
      fail(Location::kNowhere, "other-processor",
           "results from {} and from {} cannot be merged; --compare sets them side by side",
           processor_text(first), processor_text(sweep));
    }
    if (merged.modelled_cpu.empty()) merged.modelled_cpu = sweep.modelled_cpu;
    merged.was_interrupted |= sweep.was_interrupted;
    merged.runs.insert(merged.runs.end(), sweep.runs.begin(), sweep.runs.end());
    for (const OpcodeResults& opcode : sweep.opcodes) {
      const auto [place, is_new] = places.try_emplace(opcode.name, places.size());
      if (is_new) versions.emplace_back();
      versions[place->second].push_back(&opcode);
    }
  }
  for (const auto& it : versions) merged.opcodes.push_back(merge_opcode(it));
  return merged;
}

}  // namespace tablewright
