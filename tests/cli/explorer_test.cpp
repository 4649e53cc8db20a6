#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/generated_code.h"
#include "support/places.h"
#include "support/run.h"

namespace tablewright::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST(Explorer, FindsTheInstalledTargetDescriptionByItself) {
  const RunResult result =
      TempFolder().run(tablewright_program(), {"why", wren_description(), "ADD.Namespace"});
  EXPECT_THAT(result.out, StartsWith("ADD.Namespace = \"Wren\"\n")) << result.err;
}

TEST(Explorer, PrefersTheCheckoutThatHoldsTheFile) {
  const TempFolder folder;
  folder.write("llvm/include/llvm/Target/Target.td", "class Mine { int Release = 99; }");
  folder.write("llvm/lib/Target/Toy/Parts.td", "def Part : Mine;");
  folder.write("llvm/lib/Target/Toy/Toy.td",
               "include \"llvm/Target/Target.td\"\ninclude \"Parts.td\"");
  const RunResult result =
      folder.run(tablewright_program(), {"why", "llvm/lib/Target/Toy/Toy.td", "Part.Release"});
  EXPECT_THAT(result.out, StartsWith("Part.Release = 99\n")) << result.err;
}

TEST(Explorer, TakesMacrosAnOutputFileAndColour) {
  const TempFolder folder;
  folder.write("a.td", "#ifdef ON\ndef A { int n = 1; }\n#endif\n");
  EXPECT_EQ(folder.run(tablewright_program(), {"why", "-DON", "a.td", "A.n", "-o", "out"}).status,
            0);
  EXPECT_THAT(folder.read("out"), StartsWith("A.n = 1\n"));
  EXPECT_THAT(folder.read("out"), Not(HasSubstr("\x1b")));
  EXPECT_THAT(folder.run(tablewright_program(), {"why", "-D", "ON", "a.td", "A.n", "--color"}).out,
              HasSubstr("\x1b["));

  EXPECT_EQ(folder.run(tablewright_program(), {"why", "a.td", "A.n", "-o", "out"}).status, 1);
  EXPECT_THAT(folder.read("out"), StartsWith("A.n = 1\n"));
}

TEST(Explorer, ReadsNumbersInOtherBases) {
  const auto with_seed = [](const char* seed) {
    return TempFolder().run(tablewright_program(),
                            {"snippets", wren_description(), "ADD", "--seed", seed});
  };
  EXPECT_NE(with_seed("16").out, with_seed("0").out);
  EXPECT_EQ(with_seed("0x10").out, with_seed("16").out);
  EXPECT_THAT(with_seed("+16").err, HasSubstr("--seed takes a number"));
}

TEST(Explorer, ExplainsEachCommand) {
  const RunResult result = TempFolder().run(tablewright_program(), {"why", "--help"});
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.out, HasSubstr("RECORD.FIELD"));
}

}  // namespace
}  // namespace tablewright::test
