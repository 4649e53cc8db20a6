// The symbols of the short words that were read lately.
//
// Most words of a description are the same few hundred. Finding one in the symbol table reads four
// places in turn, which the evaluation of a statement has pushed out of the cache. Here it is one
// place, and no branch depends on the word's length.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <vector>

#include "base/symbols.h"

namespace tablewright {

class RecentWords {
 public:
  /// The same as `symbols.intern(word)`. The word is not empty, holds no zero byte, and lies in a
  /// text that goes on to `end`.
  Symbol intern(SymbolTable& symbols, std::string_view word, const char* end) {
    const std::size_t readable = end - word.data();
    if (word.size() > kMostLetters || readable < kMostLetters) return symbols.intern(word);
    const Letters letters = padded(word);
    Entry& entry = place_of(letters);
    const std::uint64_t differences = (entry.letters[0] ^ letters[0]) |
                                      (entry.letters[1] ^ letters[1]) |
                                      (entry.letters[2] ^ letters[2]);
    if (differences != 0) entry = {letters, symbols.intern(word)};
    return entry.symbol;
  }

 private:
  using Letters = std::array<std::uint64_t, 3>;
  static constexpr std::size_t kMostLetters = sizeof(Letters);
  static constexpr unsigned kPlaceBits = 11;

  struct alignas(32) Entry {
    Letters letters;
    Symbol symbol;
  };

  /// The word, and then zeros.
  static Letters padded(std::string_view word) {
    static constexpr std::array<std::uint64_t, 6> kOnesThenZeros{~0ULL, ~0ULL, ~0ULL};
    const char* mask = reinterpret_cast<const char*>(&kOnesThenZeros[3]) - word.size();
    const auto eight = [&](std::size_t at) { return load(word.data() + at) & load(mask + at); };
    return {eight(0), eight(8), eight(16)};
  }
  static std::uint64_t load(const char* bytes) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, bytes, sizeof(eight));
    return eight;
  }

  /// The one place where the word can be. It may hold another.
  Entry& place_of(const Letters& letters) {
    const std::uint64_t mixed = letters[0] ^ std::rotl(letters[1], 21) ^ std::rotl(letters[2], 42);
    return entries_[mixed * 0x9E3779B97F4A7C15 >> (64 - kPlaceBits)];
  }

  std::vector<Entry> entries_{std::size_t{1} << kPlaceBits};
};

}  // namespace tablewright
