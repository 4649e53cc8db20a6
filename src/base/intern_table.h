#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

#include "base/arena.h"

namespace tablewright {

class ImageReader;
class ImageWriter;

/// A set of non-zero IDs, found by the content that they stand for. The content lives elsewhere.
///
/// Half of all lookups are for new content, and would wait for memory only to find an empty entry.
/// So entries come in groups of eight, and a separate word holds a byte of each one's hash. Those
/// words are an eighth of the table, and mostly in the cache.
class InternTable {
 public:
  InternTable() { resize(128); }

  /// The ID for which `matches` holds, or zero.
  template <typename Matches>
  std::uint32_t find(std::uint32_t hash, Matches matches) const {
    const std::uint64_t wanted = mark_of(hash) * kLowBits;
    for (std::size_t group = hash & group_mask_;; group = (group + 1) & group_mask_) {
      const Entry* entries = entries_ + group * kGroupSize;
      __builtin_prefetch(entries);
      // A byte that is zero here borrows, and so sets its high bit below.
      const std::uint64_t differences = marks_[group] ^ wanted;
      for (std::uint64_t alike = (differences - kLowBits) & ~differences & kHighBits; alike != 0;
           alike &= alike - 1) {
        const Entry& entry = entries[std::countr_zero(alike) / 8];
        if (entry.hash == hash && matches(entry.id)) return entry.id;
      }
      if (!is_full(marks_[group])) return 0;
    }
  }

  /// The ID for which `matches` holds, or else the one that `create` returns.
  template <typename Matches, typename Create>
  std::uint32_t intern(std::uint32_t hash, Matches matches, Create create) {
    const std::uint32_t known = find(hash, matches);
    return known != 0 ? known : add({hash, create()});
  }

  void save(ImageWriter& image) const;
  /// From then on it can only find.
  void map(ImageReader& image);

 private:
  /// It keeps its hash, so that growth touches no content.
  struct Entry {
    std::uint32_t hash;
    std::uint32_t id;
  };
  static constexpr std::size_t kGroupSize = 8;
  static constexpr std::uint64_t kLowBits = 0x0101010101010101;
  static constexpr std::uint64_t kHighBits = kLowBits << 7;

  /// Its high bit tells it from the zero of an unused entry.
  static std::uint64_t mark_of(std::uint32_t hash) { return hash >> 25 | 0x80; }
  /// A group fills from its low byte up.
  static bool is_full(std::uint64_t marks) { return marks >> 63 != 0; }

  std::uint32_t add(Entry entry);
  void place(Entry entry);
  void resize(std::size_t group_count);

  Block memory_;
  Entry* entries_ = nullptr;
  std::uint64_t* marks_ = nullptr;
  std::size_t group_mask_ = 0;
  std::size_t size_ = 0;
};

/// A hash for `InternTable`.
std::uint32_t hash_text(std::string_view text);

}  // namespace tablewright
