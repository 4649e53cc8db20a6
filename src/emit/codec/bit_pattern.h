// Some bits of a word of at most 64.
#pragma once

#include <bit>
#include <cstdint>

namespace tablewright::codec {

/// The words that have `bits` under `mask`.
struct BitPattern {
  std::uint64_t mask = 0;
  std::uint64_t bits = 0;

  bool covers(std::uint64_t word) const { return ((word ^ bits) & mask) == 0; }
  /// Whether some word is in both.
  bool meets(BitPattern other) const { return ((other.bits ^ bits) & mask & other.mask) == 0; }
  /// The narrowest pattern that covers both.
  BitPattern joined(BitPattern other) const {
    const std::uint64_t alike = mask & other.mask & ~(bits ^ other.bits);
    return {alike, bits & alike};
  }
};

/// The bits of `value` that lie under `mask`, side by side.
inline std::uint64_t compress(std::uint64_t value, std::uint64_t mask) {
  std::uint64_t result = 0;
  for (unsigned to = 0; mask != 0; mask &= mask - 1, ++to) {
    result |= (value >> std::countr_zero(mask) & 1) << to;
  }
  return result;
}

/// The reverse.
inline std::uint64_t expand(std::uint64_t value, std::uint64_t mask) {
  std::uint64_t result = 0;
  for (; mask != 0; mask &= mask - 1, value >>= 1) result |= (value & 1) << std::countr_zero(mask);
  return result;
}

/// Calls `visit` with each number that has no bits outside `mask`.
template <typename Visit>
void each_subset(std::uint64_t mask, Visit visit) {
  for (std::uint64_t some = mask; some != 0; some = (some - 1) & mask) visit(some);
  visit(std::uint64_t{0});
}

}  // namespace tablewright::codec
