// Memory straight from the kernel, in huge pages where it has them: they spare 511 of 512 faults.
// What lacks memory throws `std::bad_alloc`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

namespace tablewright {

constexpr std::size_t kHugePageBytes = std::size_t{2} << 20;

/// A thread reserves about 220 MiB for its stacks and its heap, and needs room to work in.
constexpr std::size_t kBytesPerThread = std::size_t{512} << 20;

/// What the process may use, in bytes.
struct MemoryLimits {
  static constexpr std::size_t kNone = SIZE_MAX;

  /// `ulimit -v`, against which even addresses that are only reserved count.
  std::size_t addresses;
  /// `ulimit -d`, against which all private, writable memory counts, used or not.
  std::size_t data;
};

MemoryLimits memory_limits();

/// Asks for huge pages at the start of `malloc`'s heap, where most runs fit. Page faults there
/// would be a twentieth of a job. Only `main` may call it, since it sets `malloc`'s options.
void start_heap_with_huge_pages();

/// For a process that lives long: gives the kernel what `malloc` has free.
void return_free_memory();

struct FreeBlock {
  void operator()(void* block) const;
  std::size_t bytes;
};
using Block = std::unique_ptr<std::byte, FreeBlock>;

/// Uninitialised memory. A large block is in huge pages.
Block allocate_block(std::size_t bytes);

/// Memory that grows in place, so that an offset into it is as good as a pointer. It holds on to
/// addresses, which are free, and takes memory only as it grows.
class Region {
 public:
  /// The room that a region gets. Under a limit on addresses, 4 GiB get at most an eighth of it.
  static std::size_t addresses_for(std::size_t most_bytes);

  explicit Region(std::size_t most_bytes);
  Region(const Region&) = delete;
  Region& operator=(const Region&) = delete;
  ~Region();

  std::byte* start() const { return start_; }
  std::span<std::byte> bytes() const { return {start_, size_}; }
  /// Adds `bytes` zeros at the end, and gives their offset.
  std::size_t extend(std::size_t bytes) {
    const std::size_t offset = size_;
    if (offset + bytes > usable_) make_usable(offset + bytes);
    size_ += bytes;
    return offset;
  }

  // After either of these it cannot grow.
  void shorten(std::size_t bytes) {
    size_ = bytes;
    usable_ = room_ = 0;
  }
  /// Stands for memory that is another's, such as part of an image, and gives back its own.
  void view(std::span<std::byte> bytes);

 private:
  void make_usable(std::size_t bytes);

  std::span<std::byte> reserved_;
  std::byte* start_;
  std::size_t size_ = 0;
  std::size_t usable_ = 0;
  std::size_t room_;
};

}  // namespace tablewright
