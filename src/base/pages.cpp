#include "base/pages.h"

#include <sys/mman.h>

#include <cstdint>
#include <new>

namespace tablewright {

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

}  // namespace tablewright
