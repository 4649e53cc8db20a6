// Where llvm-tblgen's tables do not say what the description does, ours do. This runs them.
#include <gtest/gtest.h>

#include "support/generated_code.h"
#include "support/places.h"

namespace tablewright::test {
namespace {

constexpr const char* kAnswers = R"(cheap: 0 1 0 1
near: 0 1 0 1
no add: 0 0 1 1
plain: 0 1 1 1
big: 0 1 0 1
big of -1: 0 0 0 0
above least: 1 0 1 0
both: 1 0 1 0
even input: 0 1 0 1
fuses: 1 0
fuses turned: 1 0
in place: 1 0
not five: 1 10
sequences: 33 11
two defaults: 1
mask: 2
forwards: 1
fits beside: 1 0
fits idle: 0
shared names: 0
written class: 1 255
dwarf: 7
rows: 1 2 3 4 0
logical operand: 2
)";

TEST(Meaning, GeneratedCodeAnswersAsTheDescriptionSays) {
  const TempFolder folder;
  const std::string finch = project_root() + "/tests/emit/inputs/finch.td";
  ASSERT_NO_FATAL_FAILURE({
    generate(folder, finch, "-gen-register-info", "registers.inc");
    generate(folder, finch, "-gen-instr-info", "instructions.inc");
    generate(folder, finch, "-gen-subtarget", "subtarget.inc");
    generate(folder, finch, "-gen-macro-fusion-pred", "fusions.inc");
    generate(folder, finch, "-gen-dfa-packetizer", "packets.inc");
    generate(folder, finch, "-gen-searchable-tables", "tables.inc");
  });
  ASSERT_NO_FATAL_FAILURE(compile_with_llvm(folder, "emit/inputs/finch.cpp", "finch"));
  EXPECT_EQ(folder.run(folder.path("finch"), {}).out, kAnswers);
}

// Its two sets of itineraries list ALU_NULL in different positions, one of which is that of TRANS.
TEST(CheckoutMeaning, R600FillsEachUnitOfAPacket) {
  if (llvm_checkout().empty()) GTEST_SKIP() << "LLVM_CHECKOUT is not set";
  const TempFolder folder;
  const std::string r600 = llvm_checkout() + "/lib/Target/AMDGPU/R600.td";
  const std::vector<std::string> flags{"-I", llvm_checkout() + "/include"};
  ASSERT_NO_FATAL_FAILURE({
    generate(folder, r600, "-gen-instr-info", "instructions.inc", flags);
    generate(folder, r600, "-gen-dfa-packetizer", "packets.inc", flags);
    compile_with_llvm(folder, "emit/inputs/r600_packets.cpp", "packets");
  });
  EXPECT_EQ(folder.run(folder.path("packets"), {}).out, "5 4 1 5\n4 4 1 4\n");
}

}  // namespace
}  // namespace tablewright::test
