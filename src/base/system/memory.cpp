#include "base/system/memory.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <new>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace tablewright {
namespace {

/// AArch64 hosts have pages of 4, 16 or 64 KiB.
constexpr std::size_t kLargestSmallPageBytes = std::size_t{64} << 10;

/// A region starts with small pages. Clearing a huge one would be most of a small job.
constexpr std::size_t kSmallStartBytes = std::size_t{128} << 10;

constexpr std::size_t whole_pages(std::size_t bytes, std::size_t page_bytes) {
  return (bytes + page_bytes - 1) / page_bytes * page_bytes;
}

/// `bytes` is a whole number of small pages.
std::byte* map_huge_pages(std::size_t bytes, int protection) {
  // One page more than is needed holds an aligned range. The rest is given back.
  void* memory =
      mmap(nullptr, bytes + kHugePageBytes, protection, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
  const std::size_t before = -reinterpret_cast<std::uintptr_t>(memory) % kHugePageBytes;
  std::byte* start = static_cast<std::byte*>(memory) + before;
  if (before > 0) munmap(memory, before);
  munmap(start + bytes, kHugePageBytes - before);
#ifdef MADV_HUGEPAGE
  madvise(start, bytes, MADV_HUGEPAGE);
#endif
  return start;
}

}  // namespace

MemoryLimits memory_limits() {
  const auto soft_limit = [](auto resource) -> std::size_t {
    rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(resource, &limit);
    return limit.rlim_cur == RLIM_INFINITY ? MemoryLimits::kNone : limit.rlim_cur;
  };
  return {.addresses = soft_limit(RLIMIT_AS), .data = soft_limit(RLIMIT_DATA)};
}

void start_heap_with_huge_pages() {
#ifdef __GLIBC__
  // What the heap keeps would be missing for the records, which are mapped.
  const MemoryLimits limits = memory_limits();
  if (std::min(limits.addresses, limits.data) < kBytesPerThread) return;
  constexpr std::size_t kMostBytes = std::size_t{256} << 20;
  const std::size_t bytes = std::min({kMostBytes, limits.addresses / 20, limits.data / 20});
  mallopt(M_TRIM_THRESHOLD, static_cast<int>(2 * bytes));
  mallopt(M_MMAP_MAX, 0);
  if (void* volatile block = std::malloc(bytes); block != nullptr) {
    auto* start = static_cast<char*>(block);
    madvise(start - reinterpret_cast<std::uintptr_t>(start) % getpagesize(), bytes, MADV_HUGEPAGE);
    std::free(block);
  }
  // Past that, a block that is mapped by itself takes its page faults anew each time.
  mallopt(M_MMAP_MAX, 65536);
  mallopt(M_MMAP_THRESHOLD, 4 << 20);
#endif
}

void return_free_memory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

void FreeBlock::operator()(void* block) const {
  if (bytes < kHugePageBytes) return std::free(block);
  munmap(block, bytes);
}

Block allocate_block(std::size_t bytes) {
  if (bytes < kHugePageBytes) {
    void* memory = std::malloc(bytes);
    if (memory == nullptr) throw std::bad_alloc();
    return Block(static_cast<std::byte*>(memory), {bytes});
  }
  // An end that does not fill a huge page is in small ones, of which only those in use cost memory.
  bytes = whole_pages(bytes, kLargestSmallPageBytes);
  return Block(map_huge_pages(bytes, PROT_READ | PROT_WRITE), {bytes});
}

std::size_t Region::addresses_for(std::size_t most_bytes) {
  constexpr std::size_t kLimitForFullSize = std::size_t{32} << 30;
  const std::size_t share = memory_limits().addresses / (kLimitForFullSize / most_bytes);
  return whole_pages(std::min(most_bytes, share), kHugePageBytes);
}

Region::Region(std::size_t most_bytes) : room_(addresses_for(most_bytes)) {
  const std::size_t bytes = kHugePageBytes + room_;
  reserved_ = {map_huge_pages(bytes, PROT_NONE), bytes};
  start_ = reserved_.data() + kHugePageBytes - kSmallStartBytes;
}

Region::~Region() { view({}); }

void Region::view(std::span<std::byte> bytes) {
  if (!reserved_.empty()) munmap(reserved_.data(), reserved_.size());
  reserved_ = {};
  start_ = bytes.data();
  shorten(bytes.size());
}

void Region::make_usable(std::size_t bytes) {
  const std::size_t usable =
      kSmallStartBytes + whole_pages(bytes - std::min(bytes, kSmallStartBytes), kHugePageBytes);
  if (bytes > room_ || mprotect(start_, usable, PROT_READ | PROT_WRITE) != 0)
    throw std::bad_alloc();
  usable_ = std::min(usable, room_);
}

}  // namespace tablewright
