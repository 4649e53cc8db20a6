// Dropping the nodes that no record refers to, which are two thirds of a large target's.
//
// The live ones slide down, and keep their order. One bit for each unit of the region says whether
// it stays, so a node's new place is the number of bits before its old one. A node is younger than
// its operands, so one walk from the newest to the oldest finds all that live.
#pragma once

#include <cstdint>
#include <vector>

#include "records/value_store.h"

namespace tablewright {

class LiveNodes {
 public:
  /// Takes all the memory that it needs, so that nothing fails half-way.
  explicit LiveNodes(ValueStore& store);

  void keep(Value value) {
    if (value.is_node()) mark(starts_, value.payload());
  }
  /// Drops all that the kept values do not hold. The store can make no nodes afterwards.
  void close_up();
  /// What a kept value has become.
  Value moved(Value value) const {
    if (!value.is_node()) return value;
    const std::uint32_t word = value.payload() / 64;
    const std::uint64_t before = units_[word] & low_bits(value.payload() % 64);
    return {value.tag(), units_before_[word] + ones_in(before)};
  }

 private:
  /// `std::popcount` is a call into a library, unless a build is for newer processors only.
  static std::uint32_t ones_in(std::uint64_t word) {
    word -= word >> 1 & 0x5555555555555555;
    word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
    return ((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56;
  }
  static void mark(std::vector<std::uint64_t>& words, std::size_t unit) {
    words[unit / 64] |= std::uint64_t{1} << unit % 64;
  }
  Node& node_at(std::size_t unit) const;
  void mark_units(std::size_t start, std::size_t count);
  void keep_operands();

  ValueStore& store_;
  std::vector<std::uint64_t> starts_;
  std::vector<std::uint64_t> units_;
  /// By word of `units_`: the bits in all earlier ones.
  std::vector<std::uint32_t> units_before_;
};

}  // namespace tablewright
