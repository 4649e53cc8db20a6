#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <span>
#include <type_traits>
#include <vector>

namespace tablewright {

struct FreeBlock {
  void operator()(void* block) const { std::free(block); }
};
using Block = std::unique_ptr<std::byte, FreeBlock>;

constexpr std::size_t kHugePageBytes = std::size_t{2} << 20;

/// Uninitialised memory. Large blocks ask for huge pages, which spares 511 of 512 page faults.
Block allocate_block(std::size_t bytes);

/// Hands out memory that stays in place until the arena is cleared or destroyed.
class Arena {
 public:
  static constexpr std::size_t kAlignment = 8;

  void* allocate(std::size_t bytes) {
    bytes = (bytes + kAlignment - 1) & ~(kAlignment - 1);
    if (bytes > free_.size()) grow(bytes);
    void* start = free_.data();
    free_ = free_.subspan(bytes);
    return start;
  }

  template <typename T>
  T* make(const T& object) {
    return copy(std::span<const T>(&object, 1)).data();
  }

  template <typename T>
  std::span<T> copy(std::span<const T> items) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= kAlignment);
    T* start = static_cast<T*>(allocate(items.size_bytes()));
    std::uninitialized_copy(items.begin(), items.end(), start);
    return {start, items.size()};
  }

  /// Forgets every object, and keeps the newest block for the next ones.
  void clear();

 private:
  void grow(std::size_t bytes);

  std::vector<Block> blocks_;
  std::span<std::byte> newest_;
  std::span<std::byte> free_;
};

}  // namespace tablewright
