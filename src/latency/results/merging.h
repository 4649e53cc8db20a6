// Several sweeps as one, and the order of an opcode's rows.
#pragma once

#include <span>

#include "latency/results/results.h"

namespace tablewright {

/// The row of the same path and partners, or null.
const PathResult* find_same_path(const OpcodeResults& opcode, const PathResult& wanted);

/// Puts the data paths first, the slowest of them before all. `unsteady` is what to take for a
/// flagged row of each index. Without it, such a row may be the slowest, and counts as that.
void put_slowest_first(OpcodeResults& opcode, std::span<const double> unsteady = {});

/// Has every row that any of them has. Where several have a figure, it takes the median one if most
/// agree with that, and otherwise flags the row. Throws a `Failure` unless all are from one kind of
/// processor.
Results merge_results(std::vector<Results> sweeps);

}  // namespace tablewright
