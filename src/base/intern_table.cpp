#include "base/intern_table.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <span>
#include <utility>

#include "base/image_stream.h"

namespace tablewright {

std::uint32_t InternTable::add(Entry entry) {
  place(entry);
  const std::size_t group_count = group_mask_ + 1;
  if (++size_ > group_count * kGroupSize * 3 / 4) resize(group_count * 2);
  return entry.id;
}

void InternTable::place(Entry entry) {
  std::size_t group = entry.hash & group_mask_;
  while (is_full(marks_[group])) group = (group + 1) & group_mask_;
  const unsigned used_bits = std::bit_width(marks_[group]);
  marks_[group] |= mark_of(entry.hash) << used_bits;
  entries_[group * kGroupSize + used_bits / 8] = entry;
}

void InternTable::resize(std::size_t group_count) {
  const std::span<const std::uint64_t> old_marks(marks_, marks_ != nullptr ? group_mask_ + 1 : 0);
  const Entry* old_entries = entries_;
  const Block old_memory = std::exchange(
      memory_, allocate_block(group_count * (kGroupSize * sizeof(Entry) + sizeof(std::uint64_t))));
  entries_ = reinterpret_cast<Entry*>(memory_.get());
  marks_ = reinterpret_cast<std::uint64_t*>(entries_ + group_count * kGroupSize);
  group_mask_ = group_count - 1;
  std::fill_n(marks_, group_count, 0);
  for (const std::uint64_t marks : old_marks) {
    for (const Entry& entry : std::span(old_entries, std::bit_width(marks) / 8)) place(entry);
    old_entries += kGroupSize;
  }
}

void InternTable::save(ImageWriter& image) const {
  const std::span marks(marks_, group_mask_ + 1);
  // Unused entries hold whatever was in the heap, which does not belong in a file.
  for (std::size_t group = 0; group < marks.size(); ++group) {
    Entry* first = entries_ + group * kGroupSize;
    std::fill(first + std::bit_width(marks[group]) / 8, first + kGroupSize, Entry{});
  }
  image.array(marks);
  image.array(std::span(entries_, marks.size() * kGroupSize));
}

void InternTable::map(ImageReader& image) {
  const std::span<std::uint64_t> marks = image.array<std::uint64_t>();
  marks_ = marks.data();
  group_mask_ = marks.size() - 1;
  entries_ = image.array<Entry>().data();
}

// It must stay the low half of XXH3: the order of an `llvm::StringMap` and LLVM's search for
// libcalls follow from that. architectures/arm_families.td and ir/libcalls.td pin it.
std::uint32_t hash_text(std::string_view text) {
  return static_cast<std::uint32_t>(XXH3_64bits(text.data(), text.size()));
}

}  // namespace tablewright
