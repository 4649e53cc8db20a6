#include "base/arena.h"

#include <sys/mman.h>

#include <algorithm>
#include <new>

namespace tablewright {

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
  constexpr std::size_t kLargestSmallPage = std::size_t{64} << 10;
  bytes = (bytes + kLargestSmallPage - 1) / kLargestSmallPage * kLargestSmallPage;
  return Block(map_huge_pages(bytes, PROT_READ | PROT_WRITE), {bytes});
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
