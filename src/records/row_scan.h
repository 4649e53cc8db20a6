// Finding the few values of a row that are nodes, without a branch for each of the others.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

#include "records/value.h"

namespace tablewright {

/// A bit for each of `Count` values, which is set if its tag is `Least` or a later one.
template <Value::Tag Least, int Count>
[[gnu::always_inline]] inline std::uint32_t tagged_among(const Value* values) {
  using Four [[gnu::vector_size(16)]] = std::int32_t;
  constexpr auto kBits = static_cast<std::int32_t>(Least);
  static_assert((kBits | 1) == (1 << Value::kTagWidth) - 1, "only the last two tags are masks");
  Four bits{};
  for (int i = 0; i < Count; i += 4) {
    Four raw;
    std::memcpy(&raw, values + i, sizeof(raw));
    bits |= ((raw & kBits) == kBits) & Four{1, 2, 4, 8} << i;
  }
  const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(bits);
  return static_cast<std::uint32_t>((low | high) | (low | high) >> 32);
}

/// The same for as many of the 16 values from `first` on as the row has. Reads overlap at its end.
template <Value::Tag Least>
[[gnu::always_inline]] inline std::uint32_t tagged_from(std::span<const Value> row,
                                                        std::size_t first) {
  const std::size_t size = row.size();
  if (size >= 16) {
    const std::size_t start = std::min(first, size - 16);
    return tagged_among<Least, 16>(&row[start]) >> (first - start);
  }
  if (size >= 8)
    return tagged_among<Least, 8>(row.data()) | tagged_among<Least, 8>(&row[size - 8])
                                                    << (size - 8);
  if (size >= 4)
    return tagged_among<Least, 4>(row.data()) | tagged_among<Least, 4>(&row[size - 4])
                                                    << (size - 4);
  std::uint32_t bits = 0;
  for (std::size_t i = 0; i < size; ++i) bits |= unsigned{row[i].tag() >= Least} << i;
  return bits;
}

/// Calls `visit` with the position of each value whose tag is `Least` or a later one, in order. It
/// may change the value there and no other.
template <Value::Tag Least, typename Visit>
[[gnu::always_inline]] inline void for_each_tagged(std::span<const Value> row, Visit visit) {
  for (std::size_t first = 0; first < row.size(); first += 16) {
    for (std::uint32_t rest = tagged_from<Least>(row, first); rest != 0; rest &= rest - 1) {
      visit(first + std::countr_zero(rest));
    }
  }
}

}  // namespace tablewright
