// From the time of a whole loop to what it says about the instruction under test.
//
// A snippet of several links gives only the sum of their latencies. The share of the instruction
// under test is that sum less its partners', each on the very path that it takes in the snippet.
// A path's latency is known if it was measured alone, or in a snippet that took one cycle for each
// link, since no link takes less. Otherwise the sum gives only a bound.
#pragma once

#include <compare>
#include <map>
#include <span>

#include "latency/measure/experiment.h"

namespace tablewright {

/// A way through an opcode, whichever registers its slots hold.
struct OpcodePath {
  explicit OpcodePath(const Link& link);

  struct End {
    Port::Kind kind;
    /// Of the slot, or of the implicit register.
    unsigned number;

    auto operator<=>(const End&) const = default;
  };

  unsigned opcode;
  End input;
  End output;

  auto operator<=>(const OpcodePath&) const = default;
};

class KnownLatencies {
 public:
  void learn_from(const Measurement& measurement);
  PathResult result_of(const Measurement& chain) const;

 private:
  std::map<OpcodePath, double> by_path_;
};

/// `paths` are the same opcode's. They tell how long its copies must wait for each other.
ThroughputResult throughput_of(const Measurement& copies, std::span<const PathResult> paths);

}  // namespace tablewright
