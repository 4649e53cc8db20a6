// Which of thousands of bit patterns can match the same word, without comparing all pairs.
//
// One bit splits the patterns in three: those that want 0, those that want 1, and those that take
// either. The first two groups can never meet, so they are never compared. Every pair that is
// still together at a bit agrees on all the bits above it.
#include "explore/check/matching_pairs.h"

#include <algorithm>

#include "model/encodings/decoding.h"

namespace tablewright {
namespace {

using Entries = std::span<const DecoderEntry*>;

/// Up to this many, comparing is cheaper than splitting.
constexpr std::size_t kFew = 4;

struct Split {
  Entries zeros;
  Entries ones;
  /// `zeros` and `ones` together.
  Entries fixed;
  Entries free;
};

Split split_at(Entries entries, unsigned bit) {
  const auto is_fixed = [&](const DecoderEntry* entry) { return entry->mask.test(bit); };
  const auto is_zero = [&](const DecoderEntry* entry) { return !entry->bits.test(bit); };
  const Entries fixed(entries.begin(), std::ranges::partition(entries, is_fixed).begin());
  const Entries zeros(fixed.begin(), std::ranges::partition(fixed, is_zero).begin());
  return {zeros, fixed.subspan(zeros.size()), fixed, entries.subspan(fixed.size())};
}

bool agree(const DecoderEntry& a, const DecoderEntry& b) {
  for (unsigned i = 0; i < a.mask.limbs().size(); ++i) {
    if (((a.bits.limb(i) ^ b.bits.limb(i)) & a.mask.limb(i) & b.mask.limb(i)) != 0) return false;
  }
  return true;
}

void visit_between(Entries left, Entries right, unsigned bits_left, const PairVisitor& visit) {
  if (bits_left == 0 || std::min(left.size(), right.size()) <= kFew) {
    for (const DecoderEntry* a : left) {
      for (const DecoderEntry* b : right) {
        if (agree(*a, *b)) visit(*a, *b);
      }
    }
    return;
  }
  const unsigned bit = bits_left - 1;
  const Split a = split_at(left, bit);
  const Split b = split_at(right, bit);
  // Each call reorders its spans, so the smaller groups go before those that hold them.
  visit_between(a.zeros, b.zeros, bit, visit);
  visit_between(a.ones, b.ones, bit, visit);
  visit_between(a.fixed, b.free, bit, visit);
  visit_between(a.free, right, bit, visit);
}

void visit_within(Entries entries, unsigned bits_left, const PairVisitor& visit) {
  if (bits_left == 0 || entries.size() <= kFew) {
    for (std::size_t i = 1; i < entries.size(); ++i) {
      visit_between(entries.first(i), entries.subspan(i, 1), 0, visit);
    }
    return;
  }
  const unsigned bit = bits_left - 1;
  const Split split = split_at(entries, bit);
  for (const Entries group : {split.zeros, split.ones, split.free}) visit_within(group, bit, visit);
  visit_between(split.fixed, split.free, bit, visit);
}

}  // namespace

void for_each_matching_pair(Entries entries, const PairVisitor& visit) {
  unsigned width = 0;
  for (const DecoderEntry* entry : entries) width = std::max(width, entry->width());
  visit_within(entries, width, visit);
}

}  // namespace tablewright
