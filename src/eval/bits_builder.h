#pragma once

#include <absl/container/inlined_vector.h>

#include "records/value_store.h"

namespace tablewright {

/// Assembles a `bits` value from pieces, in any order. Each bit may be put once; the rest are `?`.
class BitsBuilder {
 public:
  BitsBuilder(ValueStore& store, unsigned width) : store_(store), width_(width) {
    if (width > 128) {
      many_words_.resize(std::size_t{2} * words_for(width));
      words_ = many_words_.data();
    }
  }
  BitsBuilder(const BitsBuilder&) = delete;
  BitsBuilder& operator=(const BitsBuilder&) = delete;

  /// The known bits of a value of the same width, in their places.
  void put_known_of(const BitsView& bits);
  /// `count` bits of an integer, a `bits` value or an expression, starting with bit `from`.
  void put(unsigned at, Value source, unsigned from, unsigned count);
  /// The same, if those bits are all known from the handle. Otherwise false.
  bool put_if_small(unsigned at, Value source, unsigned from, unsigned count) {
    const bool is_bits = source.tag() == Value::Tag::kSmallBits;
    const unsigned known = is_bits ? BitsView(source).width() : source.is_small_number() ? 63 : 0;
    if (from + count > known) return false;
    const std::uint64_t ones =
        is_bits ? BitsView(source).ones_word(0) : std::int64_t{source.small_number()};
    put_word(at, low_bits(count), ones >> from);
    return true;
  }
  /// A `bit` value or expression, as it stands.
  void put_bit(unsigned at, Value bit);
  void put_run(unsigned at, Value source, unsigned from, unsigned count, bool whole = false);

  Value finish();

 private:
  /// Up to 64 bits.
  void put_word(unsigned at, std::uint64_t known, std::uint64_t ones) {
    std::uint64_t* pair = words_ + std::size_t{2} * (at / 64);
    const unsigned shift = at % 64;
    pair[0] |= known << shift;
    pair[1] |= (ones & known) << shift;
    if (shift != 0 && known >> (64 - shift) != 0) {
      pair[2] |= known >> (64 - shift);
      pair[3] |= (ones & known) >> (64 - shift);
    }
  }
  void put_slice(unsigned at, const BitsView& source, unsigned from, unsigned count);

  ValueStore& store_;
  unsigned width_;
  /// Known and ones, alternating, in one of the two stores.
  std::array<std::uint64_t, 4> few_words_{};
  std::vector<std::uint64_t> many_words_;
  std::uint64_t* words_ = few_words_.data();
  absl::InlinedVector<BitRun, 32> runs_;
};

/// `number` in `width` bits. Those past the 64th are zero.
Value bits_of_number(ValueStore& store, std::int64_t number, unsigned width);
/// One bit of an integer, a `bits` value or an expression.
Value bit_of(ValueStore& store, Value source, unsigned index);
/// How many bits of `source` in `range` are `?`.
unsigned count_unset(const ValueStore& store, Value source, BitRange range);

}  // namespace tablewright
