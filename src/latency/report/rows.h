// What a report shows: the results row by row, each with all that stands beside it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "latency/judging/comparison.h"
#include "latency/results/results.h"

namespace tablewright {

struct ReportRow {
  const OpcodeResults* opcode;
  const PathResult* path;
  /// Only an opcode's first row has it.
  const ThroughputResult* throughput = nullptr;
  /// Null without a model. The second is for the throughput.
  const JudgedPath* judged = nullptr;
  const JudgedOpcode* judged_opcode = nullptr;
  /// The same in the results that these are compared with. Null where those lack it.
  const PathResult* other = nullptr;
  const ThroughputResult* other_throughput = nullptr;
};

/// How the rows that two sweeps both ran compare, one count for each latency and each throughput.
struct SweepDifference {
  std::size_t common = 0;
  std::size_t differing = 0;
  /// In either sweep.
  std::size_t flagged = 0;
};

struct Report {
  const Results& results;
  /// Null without a model, and without other results to compare with.
  const Comparison* comparison = nullptr;
  const Results* other = nullptr;
  std::vector<ReportRow> rows = {};
  bool has_throughput = false;
  /// With `other`: apart for instructions that store, since forwarding varies.
  SweepDifference difference = {};
  SweepDifference difference_of_stores = {};
};

/// The rows of the `chosen` opcodes, or of all if there are none. With `other`, only those whose
/// figures differ.
Report make_report(const Results& results, const Comparison* comparison, const Results* other,
                   std::span<const std::string> chosen, const Target& target);

}  // namespace tablewright
