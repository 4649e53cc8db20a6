#pragma once

#include <cstdint>

#include "model/patterns/node_properties.h"

namespace tablewright {

/// What an intrinsic may do to memory. Each of its properties takes something away.
struct MemoryAccess {
  /// The bits of `reads` and `writes`.
  enum Place : std::uint8_t {
    kArguments = 1,
    kInaccessible = 2,
    kTarget0 = 4,
    kTarget1 = 8,
    kElsewhere = 16,
    kEverywhere = 31,
  };

  unsigned reads = kEverywhere;
  unsigned writes = kEverywhere;

  bool is_unrestricted() const { return reads == kEverywhere && writes == kEverywhere; }
};

/// A record of class `Intrinsic`, as an operator in patterns.
struct Intrinsic {
  /// Throws a `Failure`.
  explicit Intrinsic(const Record& record);

  NodeProperties properties;
  MemoryAccess memory;
  bool has_side_effects = false;
  bool is_commutative = false;
};

}  // namespace tablewright
