#pragma once

#include <absl/container/inlined_vector.h>

#include <cstdint>
#include <span>
#include <string>

namespace tablewright {

/// An unsigned number of any fixed width, such as an instruction word or a mask of its bits.
/// Bit 0 is the least significant. Up to 128 bits need no allocation.
class WideWord {
 public:
  WideWord() = default;
  /// Bits of `value` past the width are dropped.
  explicit WideWord(unsigned width, std::uint64_t value = 0);

  unsigned width() const { return width_; }
  /// Least significant first. Bits past the width are 0.
  std::span<const std::uint64_t> limbs() const { return limbs_; }
  /// 0 past the last limb, so that words of different widths can be read alike.
  std::uint64_t limb(unsigned i) const { return i < limbs_.size() ? limbs_[i] : 0; }

  bool test(unsigned bit) const { return (limb(bit / 64) >> bit % 64 & 1) != 0; }
  bool any() const;
  unsigned count() const;
  /// `count` bits from `lsb` up, for a count of up to 64. Those past the width are 0.
  std::uint64_t extract(unsigned lsb, unsigned count) const;

  /// Overwrites `count` bits from `lsb` up, for a count of up to 64, which must lie in the word.
  void insert(unsigned lsb, unsigned count, std::uint64_t value);
  /// Sets `count` bits from `lsb` up, which must lie in the word.
  void set(unsigned lsb, unsigned count = 1);

  /// The same bits, with the most significant as bit 0.
  WideWord reversed() const;
  /// Cut short, or filled up with zeros.
  WideWord resized(unsigned width) const { return WideWord(width) | *this; }
  /// "0x" and as many digits as the width takes.
  std::string hex() const;

  /// The result is as wide as the left side.
  WideWord operator&(const WideWord& other) const;
  WideWord operator|(const WideWord& other) const;
  WideWord operator^(const WideWord& other) const;
  WideWord operator~() const;
  bool operator==(const WideWord&) const = default;

 private:
  template <typename LimbAt>
  WideWord with_limbs(LimbAt limb_at) const;

  unsigned width_ = 0;
  absl::InlinedVector<std::uint64_t, 2> limbs_;
};

}  // namespace tablewright
