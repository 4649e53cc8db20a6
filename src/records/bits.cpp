#include "records/bits.h"

#include <algorithm>
#include <bit>

namespace tablewright {

const BitRun* BitsView::run_at(unsigned bit) const {
  const auto run = std::ranges::upper_bound(runs_, bit, {}, &BitRun::end);
  return run != runs_.end() && run->at <= bit ? &*run : nullptr;
}

unsigned BitsView::count_unset(BitRange range) const {
  unsigned count = range.width;
  for (unsigned bit = range.lsb; bit < range.end(); bit += 64 - bit % 64) {
    const std::uint64_t known = known_word(bit / 64) >> bit % 64 & low_bits(range.end() - bit);
    count -= static_cast<unsigned>(std::popcount(known));
  }
  for (const BitRun& run : runs_) {
    const unsigned first = std::max(run.at, range.lsb);
    const unsigned end = std::min(run.end(), range.end());
    if (first < end) count -= end - first;
  }
  return count;
}

bool BitsView::all_known() const {
  for (unsigned bit = 0; bit < width_; bit += 64) {
    if (known_word(bit / 64) != low_bits(width_ - bit)) return false;
  }
  return true;
}

}  // namespace tablewright
