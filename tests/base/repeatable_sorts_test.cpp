#include "base/repeatable_sorts.h"

#include <gtest/gtest.h>

#include <numeric>
#include <random>
#include <utility>

namespace tablewright::test {
namespace {

/// A key, and the place that the item had.
using Item = std::pair<unsigned, unsigned>;

bool has_lower_key(const Item& a, const Item& b) { return a.first < b.first; }

std::vector<Item> items_with_ties(unsigned count, std::mt19937& random) {
  std::vector<Item> items(count);
  for (unsigned i = 0; i < count; ++i) items[i] = {random() % (count / 4 + 1), i};
  return items;
}

TEST(RepeatableSorts, MergeSortKeepsTiesInOrder) {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  for (unsigned count = 0; count < 200; ++count) {
    std::vector<Item> items = items_with_ties(count, random);
    merge_sort(items, has_lower_key);
    EXPECT_EQ(items.size(), count);
    EXPECT_TRUE(std::ranges::is_sorted(items)) << count;
  }
}

/// Its median of three is always near an end, so that the splits go too deep.
std::vector<Item> hill_with_ties(unsigned count) {
  std::vector<Item> items(count);
  for (unsigned i = 0; i < count; ++i) items[i] = {std::min(i, count - i), i};
  return items;
}

TEST(RepeatableSorts, QuicksortLeavesTiesAsTheReferencesLibraryDoes) {
  std::mt19937 random(2);  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  for (unsigned count = 0; count < 400; ++count) {
    for (std::vector<Item> items : {items_with_ties(count, random), hill_with_ties(count)}) {
      std::vector<Item> expected = items;
      quicksort(items, has_lower_key);
      EXPECT_TRUE(std::ranges::is_sorted(items, has_lower_key)) << count;
      std::sort(expected.begin(), expected.end(), has_lower_key);
#ifdef __GLIBCXX__
      EXPECT_EQ(items, expected);
#endif
    }
  }
}

TEST(RepeatableSorts, AComparisonThatIsNoOrderLosesNothing) {
  std::mt19937 random(3);  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  for (unsigned count = 0; count < 100; ++count) {
    std::vector<unsigned> all(count);
    std::iota(all.begin(), all.end(), 0);
    for (const unsigned percent_true : {0, 50, 100}) {
      const auto toss = [&](unsigned, unsigned) { return random() % 100 < percent_true; };
      std::vector<unsigned> items = all;
      quicksort(items, toss);
      merge_sort(items, toss);
      EXPECT_TRUE(std::ranges::is_permutation(items, all)) << count;
    }
  }
}

}  // namespace
}  // namespace tablewright::test
