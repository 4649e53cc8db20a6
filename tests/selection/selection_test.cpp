// Runs generated selectors and a combiner under LLVM's own executors. inputs/Heron.td has the
// patterns and the rules, and inputs/heron.cpp says what is printed. The program is slow to
// compile, so one test asks it everything.
#include <gtest/gtest.h>

#include <algorithm>

#include "support/generated_code.h"
#include "support/places.h"

namespace tablewright::test {
namespace {

class Heron {
 public:
  void build() const {
    const std::string description = project_root() + "/tests/selection/inputs/Heron.td";
    for (const auto& [action, name] :
         {std::pair("register-info", "RegisterInfo"), std::pair("register-bank", "RegisterBank"),
          std::pair("instr-info", "InstrInfo"), std::pair("global-isel", "GlobalISel"),
          std::pair("dag-isel", "DAGISel")}) {
      ASSERT_NO_FATAL_FAILURE(generate(folder_, description, std::string("-gen-") + action,
                                       std::string("HeronGen") + name + ".inc"));
    }
    ASSERT_NO_FATAL_FAILURE(generate(folder_, description, "-gen-global-isel-combiner",
                                     "HeronGenCombiner.inc", {"-combiners=HeronRules"}));
    compile_with_llvm(folder_, "selection/inputs/heron.cpp", "heron");
  }

  /// In these two, `%0` and `%1` are words in the bank `ints`.
  std::string select(const std::string& code) const { return run("select", kInputs + code); }
  std::string combine(const std::string& code) const { return run("combine", kInputs + code); }
  std::string select_tree(const std::string& tree) const { return run("dag", tree); }

 private:
  static constexpr const char* kInputs =
      "%0:ints(s32) = G_IMPLICIT_DEF; %1:ints(s32) = G_IMPLICIT_DEF;";

  /// Its lines, joined by semicolons.
  std::string run(const std::string& mode, const std::string& input) const {
    const RunResult result = folder_.run(folder_.path("heron"), {mode, input});
    if (result.status != 0 || result.out.empty()) return "failed: " + result.err;
    std::string lines = result.out.substr(0, result.out.size() - 1);
    std::ranges::replace(lines, '\n', ';');
    return lines;
  }

  TempFolder folder_;
};

void expect_own_checks(const Heron& heron) {
  EXPECT_EQ(heron.select("%2:ints(s32) = G_CTPOP %0"), "FIRST %2 %0");
  EXPECT_EQ(heron.select("%2:ints(s32) = G_CTPOP %1"), "SECOND %2 %1");

  EXPECT_EQ(heron.select("%2:ints(s64) = G_ANYEXT %0"), "SUBREG_TO_REG %2 0 %0 1");
  EXPECT_EQ(heron.select("%2:floats(s32) = G_IMPLICIT_DEF; %3:floats(s64) = G_ANYEXT %2"),
            "SUBREG_TO_REG %3 0 %2 2");

  EXPECT_EQ(heron.select("%2:ints(s32) = G_XOR %0, %1; %3:ints(s32) = G_SUB %2, %0"),
            "FIRST2 %3 %0 %1");
  EXPECT_EQ(heron.select("%2:ints(s32) = G_SDIV %0, %1; %3:ints(s32) = G_SUB %2, %0"),
            "SECOND2 %3 %0 %1");
  EXPECT_EQ(heron.select("%2:ints(s32) = G_SDIV %0, %1; %3:ints(s32) = G_SUB %2, %1"),
            "G_SUB %3 %2 %1");
  EXPECT_EQ(heron.select("%2:ints(s32) = G_SUB %1, %1"), "FIRST %2 %1");
}

void expect_predicates_after_their_operands(const Heron& heron) {
  EXPECT_EQ(heron.select("%2:ints(s32) = G_ABS %0; %3:ints(s32) = G_CTTZ %2"), "FIRST %3 %0");
  EXPECT_EQ(heron.select("%2:ints(s32) = G_ABS %1; %3:ints(s32) = G_CTTZ %2"), "G_CTTZ %3 %2");
  EXPECT_EQ(heron.select("%2:ints(s32) = G_CTTZ %0"), "G_CTTZ %2 %0");

  EXPECT_EQ(heron.select("%2:ints(s32) = G_ABS %0; %3:ints(s32) = G_CTLZ %2"), "FIRST %3 %0");
  EXPECT_EQ(heron.select("%2:ints(s32) = G_ABS %1; %3:ints(s32) = G_CTLZ %2"), "G_CTLZ %3 %2");

  EXPECT_EQ(heron.select("%2:ints(s32) = G_UREM %1, %1"), "FIRST %2 %1");
  EXPECT_EQ(heron.select("%2:ints(s32) = G_ABS %1; %3:ints(s32) = G_UREM %0, %2"),
            "SECOND2 %3 %0 %1");
  // The inner predicate's operand is %1, which would pass the outer one in place of %3.
  EXPECT_EQ(heron.select("%2:ints(s32) = G_ABS %1; %3:ints(s32) = G_IMPLICIT_DEF;"
                         "%4:ints(s32) = G_UREM %3, %2"),
            "G_UREM %4 %3 %2");
}

void expect_whole_patterns_in_global_isel(const Heron& heron) {
  EXPECT_EQ(heron.select("%2:ints(s32) = G_UDIV %1, %1"), "FIRST %2 %1");
  EXPECT_EQ(heron.select("%2:ints(s32) = G_UDIV %0, %0"), "SECOND2 %2 %0 %0");

  EXPECT_EQ(heron.select("%2:ints(s32) = G_BITREVERSE %1"), "FIRST %2 %1");
  EXPECT_EQ(heron.select("%2:ints(s32) = G_BITREVERSE %0"), "G_BITREVERSE %2 %0");
  EXPECT_EQ(heron.select("%2:ints(s32) = G_SMIN %0, %1"), "SECOND2 %2 %0 %1");

  EXPECT_EQ(heron.select("%2:ints(s32), %3:ints(s32) = G_UDIVREM %0, %1"), "ROTATED %3 %2 %0 %1");

  const auto load = [&](const std::string& access) {
    return heron.select("%2:ints(p2) = G_IMPLICIT_DEF; %3:ints(s32) = G_LOAD %2 :: " + access);
  };
  EXPECT_EQ(load("(load (s16), align 4, addrspace 2)"), "LOAD %3 %2");
  EXPECT_EQ(load("(load (s16), align 4, addrspace 1)"), "G_LOAD %3 %2");
  EXPECT_EQ(load("(load (s16), align 2, addrspace 2)"), "G_LOAD %3 %2");
  EXPECT_EQ(load("(load (s8), align 4, addrspace 2)"), "G_LOAD %3 %2");

  EXPECT_EQ(heron.select("%2:ints(s32) = G_BOTH %0, %1"), "FIRST2 %2 %0 %1");
}

void expect_whole_patterns_in_selection_dag(const Heron& heron) {
  EXPECT_EQ(heron.select_tree("(udiv %1 %1 )"), "FIRST %1");
  EXPECT_EQ(heron.select_tree("(udiv %0 %0 )"), "SECOND2 %0 %0");

  EXPECT_EQ(heron.select_tree("(add 7 %0 )"), "FIRST %0");
  EXPECT_EQ(heron.select_tree("(xor %0 -2 )"), "SECOND %0");
  EXPECT_EQ(heron.select_tree("(mad %0 3 %1 )"), "FIRST2 %0 %1");

  EXPECT_EQ(heron.select_tree("(join %0 (join 5 %1 ) )"), "FIRST2 %0 %1");
  EXPECT_EQ(heron.select_tree("(join (join %0 %1 ) 5 )"), "SECOND2 node 5");

  EXPECT_EQ(heron.select_tree("(pair:i32:i32 %0 )"), "WORDS %0;WORDS %0 #1");
  EXPECT_EQ(heron.select_tree("(pair:i32:i64 %0 )"), "HALVE %0;HALVE %0 #1");
  EXPECT_EQ(heron.select_tree("(triple:i32:i32:i32 %0 )"), "CYCLE %0 #2;CYCLE %0;CYCLE %0 #1");

  EXPECT_EQ(heron.select_tree("(sra (give:i32:glue %0 ) %1 )"), "FIRST2 %0 %1");

  EXPECT_EQ(heron.select_tree("(srem %0 %1 )"), "FIRST2 %0 %1");
  EXPECT_EQ(heron.select_tree("(srem %1 %0 )"), "FIRST2 %0 %1");

  // The last operand is the chain.
  EXPECT_EQ(heron.select_tree("(bswap (load %0 ) )"), "SWAP_LOADED %0 node");
}

void expect_combines(const Heron& heron) {
  EXPECT_EQ(heron.combine("%2:_(s32) = G_ADD %0, %1; %3:_(s32) = G_SUB %2, %1"), "G_FREEZE %3 %0");
  EXPECT_EQ(heron.combine("%2:_(s32) = G_OR %0, %1; %3:_(s32) = G_SUB %2, %1"), "G_XOR %3 %2 %1");
  EXPECT_EQ(heron.combine("%2:_(s32) = G_OR %0, %1; %3:_(s32) = G_SUB %2, %0"), "G_SUB %3 %2 %0");

  EXPECT_EQ(heron.combine("%2:_(s32) = G_ABS %0; %3:_(s32) = G_BITREVERSE %2"), "G_ABS %3 %0");
  EXPECT_EQ(heron.combine("%2:_(s32) = G_BSWAP %1; %3:_(s32) = G_BITREVERSE %2"),
            "G_BITREVERSE %3 %2");

  const std::string one = "%2:_(s32) = G_CONSTANT i32 1;";
  EXPECT_EQ(heron.combine(one + "%3:_(s32) = G_ADD %1, %2"), "increment %1;G_ADD %3 %1 %2");
  EXPECT_EQ(heron.combine(one + "%3:_(s32) = G_ADD %2, %1"), "increment %1;G_ADD %3 %2 %1");

  EXPECT_EQ(heron.combine("%2:_(s8) = G_TRUNC %0; %3:_(s32) = G_SEXT %2"), "G_ANYEXT %3 %2");
  EXPECT_EQ(heron.combine("%2:_(s16) = G_TRUNC %0; %3:_(s32) = G_SEXT %2"), "G_SEXT %3 %2");

  const std::string sum = "%2:_(s32), %3:_(s32) = G_UADDO %0, %1;";
  EXPECT_EQ(heron.combine(sum + "%4:_(s32) = G_FREEZE %2"), "G_ADD %4 %0 %1");
  EXPECT_EQ(heron.combine(sum + "%4:_(s32) = G_FREEZE %3"), "G_FREEZE %4 %3");

  EXPECT_EQ(heron.combine("%2:_(s32) = G_LIST %0, %0, %1, %0"), "G_FREEZE %2 %1");
  EXPECT_EQ(heron.combine("%2:_(s32) = G_LIST %0"), "G_LIST %2 %0");
}

TEST(Selection, DoesWhatTheDescriptionSays) {
  const Heron heron;
  ASSERT_NO_FATAL_FAILURE(heron.build());
  expect_own_checks(heron);
  expect_predicates_after_their_operands(heron);
  expect_whole_patterns_in_global_isel(heron);
  expect_whole_patterns_in_selection_dag(heron);
  expect_combines(heron);
}

}  // namespace
}  // namespace tablewright::test
