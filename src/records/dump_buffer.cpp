#include "records/dump_buffer.h"

#include <algorithm>
#include <bit>

namespace tablewright {

DumpBuffer::DumpBuffer(const RecordSet& records, std::size_t bytes_per_field) {
  constexpr std::size_t kMostEntries = std::size_t{1} << 13;  // Stays in the second-level cache.
  std::size_t fields = 0;
  for (const Record* record : records.records()) fields += record->layout().size;
  entries_.resize(std::bit_ceil(std::min(fields, kMostEntries)));
  text.reserve(fields * bytes_per_field);
}

}  // namespace tablewright
