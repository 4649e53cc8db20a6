#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

#include "base/arena.h"

namespace tablewright {

/// A set of non-zero IDs, found by the content that they stand for.
///
/// The content lives elsewhere. Each entry keeps its hash, so neither a miss nor growth touches it.
class InternTable {
 public:
  InternTable() { resize(1024); }

  /// The ID for which `matches` holds, or zero.
  template <typename Matches>
  std::uint32_t find(std::uint32_t hash, Matches matches) const {
    return probe(hash, matches).id;
  }

  /// The ID for which `matches` holds, or else the one that `create` returns.
  template <typename Matches, typename Create>
  std::uint32_t intern(std::uint32_t hash, Matches matches, Create create) {
    Entry& entry = probe(hash, matches);
    if (entry.id != 0) return entry.id;
    const std::uint32_t id = create();
    entry = {hash, id};
    if (++size_ * 4 > entries_.size() * 3) resize(entries_.size() * 2);
    return id;
  }

 private:
  struct Entry {
    std::uint32_t hash = 0;
    std::uint32_t id = 0;
  };

  template <typename Matches>
  Entry& probe(std::uint32_t hash, Matches matches) const {
    for (std::size_t i = hash;; ++i) {
      Entry& entry = entries_[i & (entries_.size() - 1)];
      if (entry.id == 0 || (entry.hash == hash && matches(entry.id))) return entry;
    }
  }

  void resize(std::size_t capacity) {
    const Block old_memory = std::exchange(memory_, allocate_block(capacity * sizeof(Entry)));
    const std::span<Entry> old_entries = entries_;
    entries_ = {reinterpret_cast<Entry*>(memory_.get()), capacity};
    std::uninitialized_fill(entries_.begin(), entries_.end(), Entry{});
    for (const Entry& entry : old_entries) {
      if (entry.id != 0) probe(entry.hash, [](std::uint32_t) { return false; }) = entry;
    }
  }

  Block memory_;
  std::span<Entry> entries_;
  std::size_t size_ = 0;
};

/// A hash for `InternTable`.
std::uint32_t hash_bytes(const void* data, std::size_t size, std::uint64_t seed = 0);

}  // namespace tablewright
