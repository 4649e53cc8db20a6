#include "explore/check/matching_pairs.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "model/encodings/decoding.h"

namespace tablewright::test {
namespace {

using Pairs = std::vector<std::pair<const DecoderEntry*, const DecoderEntry*>>;

/// Of mixed widths, some over 64 bits, with few enough fixed bits that many pairs match.
std::vector<DecoderEntry> random_entries(unsigned seed) {
  std::mt19937 random(seed);
  std::vector<DecoderEntry> entries(150);
  for (DecoderEntry& entry : entries) {
    const unsigned width = 8 * (1 + random() % (1 + seed));
    entry.mask = entry.bits = WideWord(width);
    for (unsigned bit = 0; bit < width; ++bit) {
      if (random() % 3 != 0) continue;
      entry.mask.set(bit);
      if (random() % 2 == 0) entry.bits.set(bit);
    }
  }
  return entries;
}

TEST(MatchingPairsTest, FindsWhatComparingAllPairsFinds) {
  for (unsigned seed = 0; seed < 12; ++seed) {
    const std::vector<DecoderEntry> entries = random_entries(seed);
    std::vector<const DecoderEntry*> table;
    Pairs expected;
    for (const DecoderEntry& b : entries) {
      for (const DecoderEntry* a : table) {
        if (!((a->bits ^ b.bits) & a->mask & b.mask).any()) expected.emplace_back(a, &b);
      }
      table.push_back(&b);
    }
    Pairs found;
    for_each_matching_pair(table, [&](const DecoderEntry& a, const DecoderEntry& b) {
      found.emplace_back(std::min(&a, &b), std::max(&a, &b));
    });
    std::ranges::sort(expected);
    std::ranges::sort(found);
    EXPECT_FALSE(expected.empty());
    EXPECT_TRUE(found == expected) << "seed " << seed;
  }
}

}  // namespace
}  // namespace tablewright::test
