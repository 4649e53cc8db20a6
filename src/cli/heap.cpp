#include "cli/heap.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

#include "base/resources.h"

namespace tablewright {

void start_heap_with_huge_pages() {
#ifdef __GLIBC__
  // Under a tight limit, what the heap keeps would be missing for the records, which are mapped.
  const MemoryLimits limits = memory_limits();
  if (std::min(limits.addresses, limits.data) < kBytesPerThread) return;
  // A block that fits the heap stays resident after it is freed, so more would cost memory.
  constexpr int kBytes = 24 << 20;
  mallopt(M_TRIM_THRESHOLD, 2 * kBytes);
  mallopt(M_MMAP_THRESHOLD, kBytes + (1 << 20));
  void* volatile block = std::malloc(kBytes);
  if (block == nullptr) return;
  auto* start = static_cast<char*>(block);
  madvise(start - reinterpret_cast<std::uintptr_t>(start) % getpagesize(), kBytes, MADV_HUGEPAGE);
  std::free(block);
  // A block that is mapped by itself takes its page faults anew each time.
  mallopt(M_MMAP_THRESHOLD, 4 << 20);
#endif
}

}  // namespace tablewright
