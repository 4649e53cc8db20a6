#include "base/name_order.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>
#include <random>

#include "base/names.h"

namespace tablewright::test {
namespace {

using namespace std::string_literals;

TEST(NameOrder, IsThatOfAStableSortByComparison) {
  const std::vector<std::string> pieces{"0", "9", "10",   "007", "_",       "/",
                                        ":", "a", "\xFF", "\0"s, "Prefix_", std::string(254, '1')};
  std::mt19937 random(3);  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  std::vector<std::string> texts(2000);
  for (std::string& text : texts) {
    for (unsigned count = random() % 6; count > 0; --count)
      text += pieces[random() % pieces.size()];
  }
  const std::vector<std::string_view> names(texts.begin(), texts.end());
  const auto sorted_by = [&](auto less) {
    std::vector<std::uint32_t> positions(names.size());
    std::iota(positions.begin(), positions.end(), 0);
    std::ranges::stable_sort(positions, less, [&](std::uint32_t i) { return names[i]; });
    return positions;
  };
  EXPECT_EQ(order_of_names(names, NameOrder::kBytewise), sorted_by(std::less()));
  EXPECT_EQ(order_of_names(names, NameOrder::kNatural), sorted_by(natural_less));
  EXPECT_THAT(order_of_names({}, NameOrder::kNatural), testing::IsEmpty());
}

}  // namespace
}  // namespace tablewright::test
