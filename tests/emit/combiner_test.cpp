// Compiles a generated combiner's options against LLVM's command-line library, and runs them.
#include <gtest/gtest.h>

#include "support/generated_code.h"
#include "support/places.h"

namespace tablewright::test {
namespace {

TEST(Combiner, TurnsRulesOnAndOff) {
  const TempFolder folder;
  ASSERT_NO_FATAL_FAILURE(generate(folder, project_root() + "/tests/cases/combiner/code.td",
                                   "-gen-global-isel-combiner", "TinyGenCombiner.inc",
                                   {"-combiners=Combiner"}));
  ASSERT_NO_FATAL_FAILURE(compile_with_llvm(folder, "emit/inputs/combiner_options.cpp", "options"));
  const auto ask = [&](std::vector<std::string> arguments) {
    return folder.run(folder.path("options"), std::move(arguments)).out;
  };

  EXPECT_EQ(ask({}), "11111");
  EXPECT_EQ(ask({"-combiner-disable-rule=*"}), "00000");
  EXPECT_EQ(ask({"-combiner-disable-rule=0,twin_b"}), "01110");
  EXPECT_EQ(ask({"-combiner-disable-rule=1-twin_a,!escapes"}), "10101");
  EXPECT_EQ(ask({"-combiner-disable-rule=2-2"}), "11011");
  EXPECT_EQ(ask({"-combiner-disable-rule=3-0xffffffffffffffff,9"}), "11100");
  EXPECT_EQ(ask({"-combiner-only-enable-rule=by_opcode,3-4"}), "10011");
  EXPECT_EQ(ask({"-combiner-only-enable-rule=0-2", "-combiner-disable-rule=1"}), "10100");

  EXPECT_EQ(ask({"-combiner-disable-rule=twins"}), "refused");
  EXPECT_EQ(ask({"-combiner-disable-rule=3-1"}), "refused");
  EXPECT_EQ(ask({"-combiner-only-enable-rule=1-twin_c"}), "refused");
}

}  // namespace
}  // namespace tablewright::test
