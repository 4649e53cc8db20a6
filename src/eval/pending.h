// Finds the values in a row that are not settled. Most are, so it tests four at a time.
#pragma once

#include <algorithm>
#include <bit>
#include <cstring>
#include <span>

#include "records/value.h"

namespace tablewright {

/// A bit for each pending one of 16 values.
inline std::uint32_t pending_among_16(const Value* values) {
  using Four [[gnu::vector_size(16)]] = std::int32_t;
  constexpr auto kPending = static_cast<std::int32_t>(Value::Tag::kPending);
  static_assert(kPending == (1 << Value::kTagWidth) - 1);
  Four bits{};
  for (int i = 0; i < 16; i += 4) {
    Four raw;
    std::memcpy(&raw, values + i, sizeof(raw));
    bits |= ((raw & kPending) == kPending) & Four{1, 2, 4, 8} << i;
  }
  return static_cast<std::uint32_t>(bits[0] | bits[1] | bits[2] | bits[3]);
}

/// Calls `visit` with each one's position, in order. It may change the value there and no other.
template <typename Visit>
[[gnu::always_inline]] inline void for_each_pending(std::span<const Value> row, Visit visit) {
  for (std::size_t first = 0; first < row.size(); first += 16) {
    std::uint32_t pending = 0;
    if (row.size() >= 16) {
      const std::size_t start = std::min(first, row.size() - 16);
      pending = pending_among_16(&row[start]) >> (first - start);
    } else {
      for (std::size_t i = 0; i < row.size(); ++i) pending |= unsigned{row[i].is_pending()} << i;
    }
    for (; pending != 0; pending &= pending - 1) visit(first + std::countr_zero(pending));
  }
}

}  // namespace tablewright
