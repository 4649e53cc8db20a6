#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "records/node.h"

namespace tablewright {

constexpr unsigned words_for(unsigned bits) { return (bits + 63) / 64; }
/// The lowest `count` bits, for a count of up to 64.
constexpr std::uint64_t low_bits(unsigned count) {
  return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

/// Neighbouring bits of a bit string.
struct BitRange {
  std::uint16_t lsb;
  std::uint16_t width;

  unsigned end() const { return unsigned{lsb} + width; }
};

inline unsigned total_width(std::span<const BitRange> ranges) {
  unsigned width = 0;
  for (const BitRange range : ranges) width += range.width;
  return width;
}

/// Bits `at` and up of a bit string, which are bits `from` and up of an expression.
struct BitRun {
  Value source;
  std::uint16_t at;
  std::uint16_t from;
  std::uint16_t width;
  /// 1 if the source is itself the one bit: `x` and not `x{0}`. Wide enough to leave no padding.
  std::uint16_t whole;

  unsigned end() const { return unsigned{at} + width; }
};

/// A `bits<n>` value: words that say which bits are known, words that say which of those are 1,
/// and ascending, maximal runs for the bits that are expressions. Any other bit is `?`.
class BitsView {
 public:
  /// Of a value that fits its handle.
  explicit BitsView(Value small)
      : width_(small.payload() >> Value::kSmallBitsWidth),
        small_{low_bits(width_), small.payload() & low_bits(Value::kSmallBitsWidth)} {}

  BitsView(const Node& node, unsigned width)
      : width_(width), words_(reinterpret_cast<const std::uint64_t*>(node.operands().data())) {
    const auto rest = node.operands().subspan(std::size_t{4} * words_for(width));
    runs_ = {reinterpret_cast<const BitRun*>(rest.data()), rest.size_bytes() / sizeof(BitRun)};
  }

  unsigned width() const { return width_; }
  std::uint64_t known_word(unsigned i) const { return word(i, 0); }
  std::uint64_t ones_word(unsigned i) const { return word(i, 1); }
  std::span<const BitRun> runs() const { return runs_; }

  bool is_known(unsigned bit) const { return (known_word(bit / 64) >> bit % 64 & 1) != 0; }
  bool is_one(unsigned bit) const { return (ones_word(bit / 64) >> bit % 64 & 1) != 0; }
  /// The run that covers `bit`, or null.
  const BitRun* run_at(unsigned bit) const;
  unsigned count_unset(BitRange range) const;
  bool all_known() const;

 private:
  std::uint64_t word(unsigned i, unsigned which) const {
    return words_ != nullptr ? words_[2 * i + which] : small_[which];
  }

  unsigned width_;
  std::array<std::uint64_t, 2> small_{};
  /// Known and ones, alternating.
  const std::uint64_t* words_ = nullptr;
  std::span<const BitRun> runs_;
};

}  // namespace tablewright
