#pragma once

#include <absl/container/inlined_vector.h>

#include "records/value_store.h"

namespace tablewright {

/// Assembles a `bits` value from pieces, in any order. Each bit may be put once; the rest are `?`.
class BitsBuilder {
 public:
  BitsBuilder(ValueStore& store, unsigned width)
      : store_(store), width_(width), words_(std::size_t{2} * words_for(width)) {}

  /// The known bits of a value of the same width, in their places.
  void put_known_of(const BitsView& bits);
  /// `count` bits of an integer, a `bits` value or an expression, starting with bit `from`.
  void put(unsigned at, Value source, unsigned from, unsigned count);
  /// A `bit` value or expression, as it stands.
  void put_bit(unsigned at, Value bit);
  void put_run(unsigned at, Value source, unsigned from, unsigned count, bool whole = false);

  Value finish();

 private:
  /// Up to 64 bits.
  void put_word(unsigned at, std::uint64_t known, std::uint64_t ones);
  void put_slice(unsigned at, const BitsView& source, unsigned from, unsigned count);

  ValueStore& store_;
  unsigned width_;
  absl::InlinedVector<std::uint64_t, 4> words_;
  absl::InlinedVector<BitRun, 8> runs_;
};

/// `number` in `width` bits. Those past the 64th are zero.
Value bits_of_number(ValueStore& store, std::int64_t number, unsigned width);
/// One bit of an integer, a `bits` value or an expression.
Value bit_of(ValueStore& store, Value source, unsigned index);
/// How many bits of `source` in `range` are `?`.
unsigned count_unset(const ValueStore& store, Value source, BitRange range);

}  // namespace tablewright
