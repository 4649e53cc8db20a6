#include "base/region.h"

#include <sys/mman.h>

#include <algorithm>
#include <new>

#include "base/pages.h"
#include "base/resources.h"

namespace tablewright {

std::size_t Region::addresses_for(std::size_t most_bytes) {
  return whole_huge_pages(std::min(most_bytes, memory_limits().addresses / 8));
}

Region::Region(std::size_t most_bytes)
    : reserved_(addresses_for(most_bytes)), start_(map_huge_pages(reserved_, PROT_NONE)) {}

Region::~Region() { munmap(start_, reserved_); }

void Region::make_usable(std::size_t bytes) {
  bytes = whole_huge_pages(bytes);
  if (bytes > reserved_ || mprotect(start_, bytes, PROT_READ | PROT_WRITE) != 0)
    throw std::bad_alloc();
  usable_ = bytes;
}

}  // namespace tablewright
