// What measurements ask of an instruction's figures, and the least change that meets it.
//
// A model has one latency for each output and one advance for each input, and a path takes their
// difference. So the slowest data path decides the latency, and each faster one an advance.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "latency/judging/figures.h"

namespace tablewright {

/// The whole numbers that a model may have for something, and the best of them.
struct CycleRange {
  std::int64_t low;
  std::int64_t best;
  std::int64_t high;

  static CycleRange exactly(std::int64_t cycles) { return {cycles, cycles, cycles}; }
  /// A fraction admits both its neighbours.
  static CycleRange of_measured(double own, std::optional<double> at_least);

  bool admits(std::int64_t cycles) const { return low <= cycles && cycles <= high; }
  bool is_empty() const { return low > high; }
  CycleRange plus(std::int64_t cycles) const {
    return {low + cycles, best + cycles, high + cycles};
  }
  /// What both admit.
  CycleRange and_also(const CycleRange& other) const;
};

bool throughputs_agree(double measured, double modelled);

struct PathNeed {
  /// As `write_index` and `read_index` give them.
  std::size_t write;
  std::optional<unsigned> read;
  CycleRange cycles;
  /// An address is needed first, so it gets no advance.
  bool is_from_address = false;

  bool is_met_by(const Figures& figures) const { return cycles.admits(figures.path(write, read)); }
};

struct Needs {
  /// The variant that was measured.
  const Timing* timing = nullptr;
  /// Whether it must keep its figures: they depend on data, or a row is flagged.
  bool is_left_alone = false;
  /// By write. One is missing if its slowest path is not known.
  std::map<std::size_t, CycleRange> latencies = {};
  /// What a bound shows the slowest write to be at most.
  std::optional<std::int64_t> ceiling = {};
  std::vector<PathNeed> paths = {};
  /// From bounds. They are no disagreements, but no change may take the model further past one.
  std::vector<PathNeed> limits = {};
  std::optional<double> throughput = {};
  /// For a load form, the timing of its register form, if the model has both do the same work.
  const Timing* register_form = nullptr;
  /// For a load form, those of a plain load. They are the last to be blamed for a slow throughput.
  std::span<const Resource* const> load_resources = {};

  /// How many of the paths, and the throughput, disagree with the figures.
  std::size_t unmet_by(const Figures& figures, const ProcessorModel& model) const;
};

/// It may add a write for an output that has none. It guesses no ports and counts no micro-ops, so
/// some throughputs are out of its reach.
Figures corrected(Figures figures, const Needs& needs, const ProcessorModel& model);

}  // namespace tablewright
