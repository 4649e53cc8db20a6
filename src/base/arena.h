#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>
#include <vector>

#include "base/system/memory.h"

namespace tablewright {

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
    return new (room_for<T>()) T(object);
  }

  /// For `new`. Copying an object that was just written stalls until every earlier store is done.
  template <typename T>
  void* room_for() {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= kAlignment);
    return allocate(sizeof(T));
  }

  template <typename T>
  std::span<T> copy(std::span<const T> items) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= kAlignment);
    T* start = static_cast<T*>(allocate(items.size_bytes()));
    std::uninitialized_copy(items.begin(), items.end(), start);
    return {start, items.size()};
  }

  /// Forgets every object, and keeps the newest block for the next ones.
  void clear() {
    if (blocks_.size() > 1) blocks_.erase(blocks_.begin(), blocks_.end() - 1);
    free_ = newest_;
  }

 private:
  [[gnu::noinline]] void grow(std::size_t bytes) {
    constexpr std::size_t kFirstBlockBytes = std::size_t{32} << 10;
    const std::size_t usual = std::clamp(newest_.size() * 4, kFirstBlockBytes, kHugePageBytes);
    const std::size_t size = std::max(bytes, usual);
    blocks_.push_back(allocate_block(size));
    free_ = newest_ = {blocks_.back().get(), size};
  }

  std::vector<Block> blocks_;
  std::span<std::byte> newest_;
  std::span<std::byte> free_;
};

}  // namespace tablewright
