#include "base/bit_set.h"

#include <gtest/gtest.h>

#include <vector>

namespace tablewright {
namespace {

BitSet set_of(const std::vector<unsigned>& members) { return BitSet(members); }

TEST(BitSet, GivesBitsAcrossWords) {
  const BitSet set = set_of({64, 127, 128, 200});
  EXPECT_EQ(set.bits_from(0), 0U);
  EXPECT_EQ(set.bits_from(1), 0x8000000000000000U);
  EXPECT_EQ(set.bits_from(64), 0x8000000000000001U);
  EXPECT_EQ(set.bits_from(126), 0b110U);
  EXPECT_EQ(set.bits_from(201), 0U);
}

TEST(BitSet, TakesBitsWithoutKeepingEmptyWords) {
  BitSet set;
  set.insert_bits(500, 0);
  EXPECT_TRUE(set.empty());
  set.insert_bits(126, 0b100);
  EXPECT_TRUE(set == set_of({128}));
  set.insert_bits(63, 0b11);
  set.insert_bits(192, 1);
  EXPECT_TRUE(set == set_of({63, 64, 128, 192}));
}

}  // namespace
}  // namespace tablewright
