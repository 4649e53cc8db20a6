#pragma once

#include <vector>

#include "base/bit_set.h"
#include "model/registers/registers.h"

namespace tablewright {

/// A part of `Target`: what each unit adds to register pressure, chosen so that the members of an
/// allocatable class weigh the same.
struct UnitWeights {
  explicit UnitWeights(const Target& target);

  unsigned sum(const BitSet& some_units) const;

  /// By unit. Those of `RegisterUnits` come first, and then ballast: units that add only weight.
  std::vector<unsigned> weights;
  /// By register, with its ballast.
  std::vector<BitSet> units;
};

}  // namespace tablewright
