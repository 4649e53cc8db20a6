#include "base/intern_table.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace tablewright {

std::uint32_t hash_bytes(const void* data, std::size_t size, std::uint64_t seed) {
  return static_cast<std::uint32_t>(XXH3_64bits_withSeed(data, size, seed));
}

}  // namespace tablewright
