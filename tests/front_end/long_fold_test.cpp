// A fold that stored each round's result would pass the limit on a statement's work, and fail.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <string>

#include "support/description.h"

namespace tablewright::test {
namespace {

constexpr int kRounds = 50'000;

/// Each assertion in the text must hold. `Long` is the list to fold.
void expect_to_hold(std::string_view text) {
  const Description description(fmt::format("def op; defvar Long = !range({}); {}", kRounds, text));
  EXPECT_EQ(description.messages(), "");
}

TEST(LongFolds, AddToStrings) {
  expect_to_hold(R"(
    defvar Joined = !interleave(Long, ",");
    assert !eq(!foldl("", Long, a, x, a # x # ","), Joined # ","), "appends";
    assert !eq(!foldl("", Long, a, x, !if(!empty(a), "" # x, a # "," # x)), Joined), "separators";
    defvar Down = !interleave(!range(!sub(!size(Long), 1), -1, -1), ",");
    assert !eq(!foldl("", Long, a, x, x # "," # a), Down # ","), "prepends";)");
}

TEST(LongFolds, AddToLists) {
  expect_to_hold(R"(
    assert !eq(!repr(!foldl([]<int>, Long, a, x, !listconcat(a, [x]))), !repr(Long)), "appends";
    assert !eq(!repr(!foldl([]<int>, Long, a, x, a # [!size(a)])), !repr(Long)), "sizes";
    defvar Down = !range(!sub(!size(Long), 1), -1, -1);
    assert !eq(!repr(!foldl([]<int>, Long, a, x, [x] # a)), !repr(Down)), "prepends";)");
}

TEST(LongFolds, AddToDags) {
  expect_to_hold(R"(
    defvar Joined = !foldl((op), Long, a, x, !con(a, (op x)));
    assert !eq(!repr(Joined), !repr(!dag(op, Long, ?))), "appends";)");
}

TEST(LongFolds, KeepAnOperandsBits) {
  const Description description(
      "def A { bits<2> rd; bits<2> I = !foldl({0, 0}, !range(300), a, x, !if(!eq(x, 5), rd, a)); "
      "}");
  EXPECT_EQ(description.record("A").get("I").to_string(), "{ rd{1}, rd{0} }");
}

TEST(LongFolds, WaitForArgumentsAndFields) {
  expect_to_hold(R"(
    class Lines<string start> {
      string End = "";
      string Text = !foldl("", Long, a, x, a # start # x # End);
    }
    def All : Lines<"<"> { let End = ">"; }
    assert !eq(All.Text, "<" # !interleave(Long, "><") # ">"), "waits";)");
}

}  // namespace
}  // namespace tablewright::test
