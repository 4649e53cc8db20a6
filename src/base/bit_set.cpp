#include "base/bit_set.h"

namespace tablewright {

unsigned BitSet::size() const {
  unsigned count = 0;
  for (const std::uint64_t bits : words_) count += std::popcount(bits);
  return count;
}

bool BitSet::intersects(const BitSet& other) const {
  const unsigned end = std::min(end_word(), other.end_word());
  for (unsigned i = std::max(first_, other.first_); i < end; ++i) {
    if ((words_[i - first_] & other.words_[i - other.first_]) != 0) return true;
  }
  return false;
}

bool BitSet::includes(const BitSet& subset) const {
  if (subset.empty()) return true;
  if (subset.first_ < first_ || subset.end_word() > end_word()) return false;
  return std::equal(subset.words_.begin(), subset.words_.end(),
                    words_.begin() + (subset.first_ - first_),
                    [](std::uint64_t part, std::uint64_t whole) { return (part & ~whole) == 0; });
}

BitSet& BitSet::operator&=(const BitSet& other) {
  for (unsigned i = 0; i < words_.size(); ++i) words_[i] &= other.word(first_ + i);
  while (!words_.empty() && words_.back() == 0) words_.pop_back();
  const auto lowest = std::ranges::find_if(words_, [](std::uint64_t bits) { return bits != 0; });
  first_ = words_.empty() ? 0 : first_ + (lowest - words_.begin());
  words_.erase(words_.begin(), lowest);
  return *this;
}

void BitSet::cover(unsigned first, unsigned end) {
  if (words_.empty()) first_ = first;
  if (first < first_) {
    words_.insert(words_.begin(), first_ - first, 0);
    first_ = first;
  }
  if (end > end_word()) words_.resize(end - first_);
}

}  // namespace tablewright
