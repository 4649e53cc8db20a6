#include "base/wide_word.h"

#include <gtest/gtest.h>

#include <random>
#include <vector>

namespace tablewright {
namespace {

TEST(WideWord, KeepsToItsWidth) {
  EXPECT_EQ(WideWord(6, 0xfff).hex(), "0x3f");
  EXPECT_EQ((~WideWord(70, 1)).hex(), "0x3ffffffffffffffffe");
  EXPECT_EQ((WideWord(4) | WideWord(8, 0xff)).hex(), "0xf");
  EXPECT_EQ(WideWord().hex(), "0x0");
  EXPECT_FALSE((~WideWord()).any());
}

TEST(WideWord, CombinesAndCounts) {
  WideWord run(200);
  run.set(60, 130);
  EXPECT_EQ(run.count(), 130U);
  EXPECT_EQ((run & WideWord(64, ~0ULL)).count(), 4U);
  EXPECT_FALSE((run ^ run).any());
}

TEST(WideWord, Reverses) { EXPECT_EQ(WideWord(65, 0b11).reversed().hex(), "0x18000000000000000"); }

TEST(WideWord, InsertsAndExtractsAsAListOfBitsWould) {
  constexpr unsigned kWidth = 150;
  std::mt19937_64 random(1);  // NOLINT(bugprone-random-generator-seed)
  WideWord word(kWidth);
  std::vector<bool> bits(kWidth);
  for (int round = 0; round < 500; ++round) {
    const unsigned count = 1 + random() % 64;
    const unsigned lsb = random() % (kWidth - count + 1);
    std::uint64_t before = 0;
    for (unsigned i = 0; i < count; ++i) before |= std::uint64_t{bits[lsb + i]} << i;
    ASSERT_EQ(word.extract(lsb, count), before);
    const std::uint64_t value = random();
    word.insert(lsb, count, value);
    for (unsigned i = 0; i < count; ++i) bits[lsb + i] = (value >> i & 1) != 0;
  }
}

}  // namespace
}  // namespace tablewright
