// Register pressure: the sets of units that values compete for.
#pragma once

#include <string>
#include <vector>

#include "base/bit_set.h"

namespace tablewright {

class Target;

struct PressureSet {
  std::string name;
  BitSet units;
  /// The sum of their weights.
  unsigned limit = 0;
};

struct ClassPressure {
  /// Of one member, and of all the class's units.
  unsigned weight = 0;
  unsigned limit = 0;
  /// Ascending, the sets that have all its units. None unless it is allocatable.
  std::vector<int> sets;
};

/// A part of `Target`.
struct RegisterPressure {
  explicit RegisterPressure(const Target& target);

  /// Fewest units first, then in the order of their classes, with unions last. A set's number is
  /// its place here.
  std::vector<PressureSet> sets;
  /// By ID.
  std::vector<ClassPressure> classes;
  /// For each of the `RegisterUnits`, the sets that have it, ascending.
  std::vector<std::vector<int>> sets_by_unit;
};

}  // namespace tablewright
