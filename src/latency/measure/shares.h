// A snippet of several links gives only the sum of their latencies. The share of the instruction
// under test is that sum less its partners', each on the very path that it takes in the snippet.
// A path's latency is known if it was measured alone, or in a snippet that took one cycle for each
// link, since no link takes less.
#pragma once

#include <compare>
#include <map>

#include "latency/measure/sweep.h"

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
  /// What `Measurement::own_cycles` should be.
  std::optional<double> own_share(const Measurement& measurement) const;

 private:
  std::map<OpcodePath, double> by_path_;
};

}  // namespace tablewright
