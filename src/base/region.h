#pragma once

#include <cstddef>

namespace tablewright {

/// Memory that grows in place, so that an offset into it is as good as a pointer. It holds on to
/// addresses, which are free, and takes memory only as it grows.
class Region {
 public:
  /// The room that a region gets. It is less than asked where the process has a limit on addresses.
  static std::size_t addresses_for(std::size_t most_bytes);

  explicit Region(std::size_t most_bytes);
  Region(const Region&) = delete;
  Region& operator=(const Region&) = delete;
  ~Region();

  std::byte* start() const { return start_; }
  /// Adds `bytes` at the end, and gives their offset. Throws `std::bad_alloc` if there is no room.
  std::size_t extend(std::size_t bytes) {
    const std::size_t offset = size_;
    if (offset + bytes > usable_) make_usable(offset + bytes);
    size_ += bytes;
    return offset;
  }

 private:
  void make_usable(std::size_t bytes);

  std::size_t reserved_;
  std::byte* start_;
  std::size_t size_ = 0;
  std::size_t usable_ = 0;
};

}  // namespace tablewright
