// Memory straight from the kernel, in huge pages where it has them: they spare 511 of 512 faults.
#pragma once

#include <cstddef>

namespace tablewright {

constexpr std::size_t kHugePageBytes = std::size_t{2} << 20;

constexpr std::size_t whole_huge_pages(std::size_t bytes) {
  return (bytes + kHugePageBytes - 1) / kHugePageBytes * kHugePageBytes;
}

/// `bytes` is a whole number of small pages, to be given back by `munmap`. Throws `std::bad_alloc`.
std::byte* map_huge_pages(std::size_t bytes, int protection);

}  // namespace tablewright
