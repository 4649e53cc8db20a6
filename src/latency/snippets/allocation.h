// Gives registers to the instructions of a chain. Neighbours on the chain get registers that
// overlap, and the same one where they can. Every other operand gets one that overlaps nothing else
// in the snippet, so that no second chain arises.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "latency/snippet.h"
#include "latency/snippets/profile.h"

namespace tablewright {

/// A way through one instruction. Each end is the index of a cell, or `kMemoryCell`.
struct Path {
  const Profile* profile;
  unsigned input;
  unsigned output;

  /// For an end that is not memory.
  const RegisterPool& input_pool() const { return *profile->cells[input].pool; }
  const RegisterPool& output_pool() const { return *profile->cells[output].pool; }
};

/// SplitMix64. The standard's distributions differ between libraries, and ours must not.
class Dice {
 public:
  Dice(std::uint64_t seed, std::string_view name) : state_(seed) {
    for (const char letter : name) state_ = next() ^ static_cast<unsigned char>(letter);
  }

  std::uint64_t next() {
    std::uint64_t value = state_ += 0x9e3779b97f4a7c15;
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
    value = (value ^ value >> 27) * 0x94d049bb133111eb;
    return value ^ value >> 31;
  }

 private:
  std::uint64_t state_;
};

/// Each path's output feeds the next one's input, and the last one's the first's. The choices are
/// greedy, so where it gives nothing, another throw of the dice may succeed. Sets no strategy.
std::optional<Snippet> allocate(std::span<const Path> chain, const RegisterPools& pools,
                                Dice& dice);

/// Copies of one instruction that share their inputs, each with outputs of its own, for as long as
/// registers last. Those that store do so side by side. The links have no ports.
std::optional<Snippet> allocate_copies(const Profile& profile, const RegisterPools& pools,
                                       Dice& dice);

}  // namespace tablewright
