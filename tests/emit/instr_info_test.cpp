// Compiles generated instruction info against LLVM's MC layer, and runs it.
#include <gtest/gtest.h>

#include "support/generated_code.h"
#include "support/places.h"

namespace tablewright::test {
namespace {

TEST(InstrInfo, DescribesAndVerifiesInstructions) {
  const TempFolder folder;
  ASSERT_NO_FATAL_FAILURE(generate(folder, project_root() + "/tests/cases/instr_info/features.td",
                                   "-gen-instr-info", "TinyGenInstrInfo.inc"));
  ASSERT_NO_FATAL_FAILURE(compile_with_llvm(folder, "emit/inputs/instr_info.cpp", "info"));
  const auto ask = [&](std::vector<std::string> arguments) {
    return folder.run(folder.path("info"), std::move(arguments)).out;
  };

  EXPECT_EQ(ask({"Gather"}), "classes 0 0 -1 0, uses 2, sets 1, loads 1, ra at 3\n");
  EXPECT_EQ(ask({"Plain"}), "classes 0 0, loads 0, ra at -1\n");

  // The digits are the features Fast, Small and Vector.
  EXPECT_EQ(ask({"Plain", "000"}), "available\n");
  EXPECT_EQ(ask({"Shuffle", "011"}), "available\n");
  EXPECT_EQ(ask({"Gather", "001"}), "available\n");
  EXPECT_EQ(ask({"Gather", "111"}),
            "missing\ncannot emit Gather: the subtarget lacks Feature_HasRoom\n");
  EXPECT_EQ(ask({"Gather", "010"}),
            "missing\ncannot emit Gather: the subtarget lacks Feature_HasRoom Feature_HasVector\n");
}

}  // namespace
}  // namespace tablewright::test
