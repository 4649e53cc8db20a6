#include "base/arena.h"

#include <sys/mman.h>

#include <algorithm>
#include <new>

namespace tablewright {

Block allocate_block(std::size_t bytes) {
  const bool huge = bytes >= kHugePageBytes;
  const std::size_t alignment = huge ? kHugePageBytes : alignof(std::max_align_t);
  bytes = (bytes + alignment - 1) / alignment * alignment;
  void* memory = std::aligned_alloc(alignment, bytes);
  if (memory == nullptr) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
  if (huge) madvise(memory, bytes, MADV_HUGEPAGE);
#endif
  return Block(static_cast<std::byte*>(memory));
}

void Arena::grow(std::size_t bytes) {
  constexpr std::size_t kFirstBlockBytes = std::size_t{32} << 10;
  const std::size_t usual = std::clamp(newest_.size() * 4, kFirstBlockBytes, kHugePageBytes);
  const std::size_t size = std::max(bytes, usual);
  blocks_.push_back(allocate_block(size));
  free_ = newest_ = {blocks_.back().get(), size};
}

void Arena::clear() {
  if (blocks_.size() > 1) blocks_.erase(blocks_.begin(), blocks_.end() - 1);
  free_ = newest_;
}

}  // namespace tablewright
