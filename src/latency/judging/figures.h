// The numbers that a model gives an instruction, apart from the records that hold them, so that
// others can be tried in their place.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "model/scheduling/timings.h"

namespace tablewright {

struct ResourceCycles {
  const Resource* resource;
  std::int64_t cycles;

  bool operator==(const ResourceCycles&) const = default;
};

struct WriteFigures {
  std::int64_t latency = 0;
  std::int64_t micro_ops = 0;
  /// Those that it names, in their order.
  std::vector<ResourceCycles> resources = {};

  bool operator==(const WriteFigures&) const = default;
};

struct Figures {
  /// A sequence counts as one write. Never empty.
  std::vector<WriteFigures> writes;
  /// By `read_index`. Those of 0 are left out.
  std::map<unsigned, std::int64_t> advances;

  bool operator==(const Figures&) const = default;

  /// An output that has no write of its own takes the slowest.
  std::int64_t latency(std::size_t write) const;
  std::int64_t advance(std::optional<unsigned> read) const;
  /// From an input to an output.
  std::int64_t path(std::size_t write, std::optional<unsigned> read) const;
  /// The reciprocal: the cycles of the busiest resource for each of its units, or those of issue.
  double throughput(const ProcessorModel& model) const;
};

/// Other numbers for some of a model's records.
struct FigureChanges {
  std::map<const Record*, WriteFigures> writes;
  std::map<const Record*, std::int64_t> advances;
};

WriteFigures figures_of(const WriteCost& cost);
/// For a timing that is known. An advance that holds only after certain writes is left out.
Figures figures_of(const Timing& timing, const FigureChanges& changes = {});

/// Whether the figures are all that the timing says, so that new records could take its place.
bool is_only_figures(const Timing& timing);

std::int64_t issue_width(const ProcessorModel& model);

}  // namespace tablewright
