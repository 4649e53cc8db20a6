// How sub-register indices compose, and the lanes that follow from it.
#pragma once

#include <cstdint>
#include <vector>

#include "model/registers/indices.h"
#include "model/registers/sub_registers.h"
#include "model/registers/units.h"

namespace tablewright {

/// A part of `Target`: the sub-register indices, with every composition that some register shows.
struct Compositions {
  explicit Compositions(const Target& target);

  IndexTable indices;
};

// Lanes are to indices what units are to registers. An index that nothing composes with has one
// lane of its own, and any other has the lanes of the indices inside it.

using LaneMask = std::uint64_t;
constexpr LaneMask kAllLanes = ~LaneMask{0};

/// Some lanes of a sub-register, and how far to rotate them left to get the lanes of the whole.
struct LaneMove {
  LaneMask lanes;
  unsigned rotation;

  auto operator<=>(const LaneMove&) const = default;
};

/// A part of `Target`.
class LaneMasks {
 public:
  explicit LaneMasks(const Target& target);

  LaneMask of(IndexNumber index) const { return masks_[index]; }
  /// Of a class whose members have these indices. Without any, it has the first lane.
  LaneMask of_class(const BitSet& indices) const;
  /// For each of a register's units, the lanes that it lies in.
  std::vector<LaneMask> of_units(RegisterNumber number) const;
  /// The lanes that occur only in registers that are covered by their parts.
  LaneMask covering() const { return covering_; }
  /// What turns the lanes of the sub-register at `index` into the whole's. Never empty.
  const std::vector<LaneMove>& moves(IndexNumber index) const { return moves_[index]; }

 private:
  LaneMask gather(const SubRegisterIndex& index, const IndexTable& indices);

  const SubRegisters& families_;
  const RegisterUnits& units_;
  std::vector<LaneMask> masks_;
  std::vector<std::vector<LaneMove>> moves_;
  LaneMask covering_ = kAllLanes;
};

}  // namespace tablewright
