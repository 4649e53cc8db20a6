#include "emit/encodings/line_diff.h"

#include <gtest/gtest.h>

#include <vector>

namespace tablewright::test {
namespace {

/// Each letter is a line.
std::string diff(std::string_view before, std::string_view after) {
  const auto lines = [](std::string_view letters) {
    std::vector<std::string> all;
    for (const char letter : letters) all.emplace_back(1, letter);
    return all;
  };
  return line_diff(lines(before), lines(after));
}

TEST(LineDiff, IsEmptyForEqualLines) { EXPECT_EQ(diff("abc", "abc"), ""); }

TEST(LineDiff, NumbersAnEmptySideFromZero) {
  EXPECT_EQ(diff("", "a"), "@@ -0,0 +1,1 @@\n+a\n");
  EXPECT_EQ(diff("a", ""), "@@ -1,1 +0,0 @@\n-a\n");
}

TEST(LineDiff, JoinsNearChangesAndPartsFarOnes) {
  EXPECT_EQ(diff("abcd", "XbcY"), "@@ -1,4 +1,4 @@\n-a\n+X\n b\n c\n-d\n+Y\n");
  EXPECT_EQ(diff("abcdefgh", "bcdefghZ"),
            "@@ -1,4 +1,3 @@\n-a\n b\n c\n d\n@@ -6,3 +5,4 @@\n f\n g\n h\n+Z\n");
}

}  // namespace
}  // namespace tablewright::test
