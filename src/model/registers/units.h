// Register units, and their weights: two registers overlap exactly when they have a unit in common.
#pragma once

#include <span>
#include <vector>

#include "base/bit_set.h"
#include "model/registers/registers.h"

namespace tablewright {

/// A register without parts, or a pair of aliases.
struct RegisterUnit {
  RegisterNumber root;
  /// The other of the pair, or `kNoRegister`.
  RegisterNumber alias;
  /// Whether either is.
  bool artificial;
};

/// A part of `Target`. It needs only the parts and aliases as written, and so is cheap.
class RegisterUnits {
 public:
  explicit RegisterUnits(const Target& target);

  /// A unit's number is its place here.
  std::span<const RegisterUnit> all() const { return units_; }
  /// The units of a register. Every register has some.
  const BitSet& of(RegisterNumber number) const { return by_register_[number]; }
  /// Whether writing one can change the other.
  bool overlap(RegisterNumber a, RegisterNumber b) const { return of(a).intersects(of(b)); }

  /// Whether each register's units are consecutive, as the target's `RegistersAreIntervals` asks.
  bool are_intervals() const { return are_intervals_; }

 private:
  void renumber_as_intervals(const Registers& registers);

  bool are_intervals_;
  std::vector<RegisterUnit> units_;
  std::vector<BitSet> by_register_;
};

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
