// What the bodies of `!foreach` and its like came to lately.
//
// A class that maps over a list meets the same few elements in thousands of records. A body is an
// interned node, so its result follows from that node and the values of the operator's variables.
// Its one effect is to instantiate `Class<...>` values, and that happens only the first time.
// Invariant: no result is kept that rests on which records exist, or on one that is unfinished.
// language/repeated_bodies.td pins this.
#pragma once

#include <array>
#include <vector>

#include "records/value.h"

namespace tablewright {

class BodyMemo {
 public:
  /// The body, a variable and its value, and for `!foldl` a second variable and its value.
  using Key = std::array<Value, 5>;
  struct Entry {
    Key key;
    Value result;
  };

  /// The one place where the key can be. It may hold another.
  Entry& place_of(const Key& key) { return entries_[hash_values(key) % kEntries]; }

 private:
  static constexpr std::size_t kEntries = 4096;

  std::vector<Entry> entries_{kEntries};
};

}  // namespace tablewright
