// The register model as its users read it, and the generated routines that are our own.
#include <gtest/gtest.h>

#include "model/registers/register_classes.h"
#include "model/registers/sub_registers.h"
#include "model/registers/units.h"
#include "support/generated_code.h"
#include "support/tiny_target.h"

namespace tablewright::test {
namespace {

TEST(RegisterInfo, MovesLanesAsTheRegistersSay) {
  const TempFolder folder;
  ASSERT_NO_FATAL_FAILURE(generate(folder, project_root() + "/tests/emit/inputs/lanes.td",
                                   "-gen-register-info", "LanesGenRegisterInfo.inc"));
  ASSERT_NO_FATAL_FAILURE(compile_with_llvm(folder, "emit/inputs/lanes.cpp", "lanes"));
  // 15 pairs of 2 cells; 4 rows of 4 cells and 3 pairs; 3 blocks of 8 cells, 7 pairs and 2 rows.
  const int cases = 15 * 2 + 4 * (4 + 3 * 2) + 3 * (8 + 7 * 2 + 2 * (4 + 3));
  EXPECT_EQ(folder.run(folder.path("lanes"), {}).out, fmt::format("{} cases\n", cases));
}

constexpr const char* kPairs = R"(
  def lo : SubRegIndex<32>;
  def hi : SubRegIndex<32, 32>;
  def A2 : Register<"a2"> { let HWEncoding = 2; }
  def FLAGS : Register<"flags"> { let Aliases = [A2]; }
  def Pair : RegisterTuples<[lo, hi], [(add A0, A2), (add A1, A0)], ["p0", "p1"]>;
  def Pairs : RegisterClass<"Tiny", [i64], 64, (rotl Pair, 1)>;
)";

TEST(RegisterModel, FindsRegistersAndTuples) {
  const TinyTarget tiny(kPairs);
  const Registers& registers = tiny.target.part<Registers>();
  const Register* tuple = registers.find("A2_A0");
  ASSERT_NE(tuple, nullptr);
  EXPECT_EQ(tuple->encoding, 2);
  EXPECT_EQ(registers.find_by_assembly_name("p1"), tuple);
  EXPECT_EQ(registers.find(tiny.description.record("A0"))->enumerator, "Tiny::A0");
  EXPECT_EQ(registers.find(tiny.description.record("Pair")), nullptr);
  EXPECT_EQ(tiny.description.records().find_record("A2_A0"), nullptr);

  const ClassAsWritten* pairs =
      tiny.target.part<WrittenClasses>().find(tiny.description.record("Pairs"));
  EXPECT_EQ(pairs->orders.front(), (std::vector{tuple->number, registers.find("A0_A1")->number}));
}

TEST(RegisterModel, KnowsWhichRegistersOverlap) {
  const TinyTarget tiny(kPairs);
  const Registers& registers = tiny.target.part<Registers>();
  const auto overlap = [&](std::string_view a, std::string_view b) {
    return tiny.target.part<RegisterUnits>().overlap(registers.find(a)->number,
                                                     registers.find(b)->number);
  };
  EXPECT_TRUE(overlap("A0_A1", "A2_A0"));
  EXPECT_TRUE(overlap("FLAGS", "A2_A0"));
  EXPECT_FALSE(overlap("FLAGS", "A0_A1"));
  EXPECT_FALSE(overlap("A0", "A1"));
}

TEST(RegisterModel, FindsWhatLiesAcrossThePartsOfEveryTupleInARun) {
  const TinyTarget tiny(R"(
    foreach i = 0...2 in def s#i : SubRegIndex<32, !mul(i, 32)>;
    foreach i = 0...9 in def V#i : Register<"v"#i>;
    def Vs : RegisterClass<"Tiny", [i32], 32, (sequence "V%u", 0, 9)>;
    def Two : RegisterTuples<[s0, s1], [(trunc Vs, 6), (shl Vs, 1)]>;
    def Three : RegisterTuples<[s0, s1, s2], [(add Vs), (shl Vs, 1), (shl Vs, 2)]>;
  )");
  const Registers& registers = tiny.target.part<Registers>();
  const auto family = [&](std::string_view name) {
    return tiny.target.part<SubRegisters>()[registers.find(name)->number];
  };
  EXPECT_TRUE(family("V4_V5_V6").is_shifted);
  EXPECT_EQ(registers[family("V4_V5_V6").subs.back().number].name, "V5_V6");
  // The pairs end there.
  EXPECT_EQ(family("V5_V6_V7").subs.size(), 4U);
  EXPECT_EQ(family("V6_V7_V8").subs.size(), 3U);
}

TEST(RegisterModel, FailsOnlyInThePartThatIsWrong) {
  const TinyTarget tiny("def bad : SubRegIndex<8> { let ComposedOf = [SubRegIndex<8>]; }");
  EXPECT_EQ(failure_code([&] { tiny.target.part<RegisterUnits>(); }), "");
  EXPECT_EQ(failure_code([&] { tiny.target.part<WrittenClasses>(); }), "");
  EXPECT_EQ(failure_code([&] { tiny.target.part<RegisterClasses>(); }), "composition-count");
}

TEST(BitSet, IsEqualHoweverItWasBuilt) {
  const auto set = [](const std::vector<unsigned>& members) { return BitSet(members); };
  BitSet narrowed = set({700, 3, 130, 191});
  narrowed &= set({191, 130, 64, 701});
  EXPECT_EQ(narrowed, set({130, 191}));
  EXPECT_EQ(std::pair(narrowed.front(), narrowed.back()), std::pair(130U, 191U));
  EXPECT_FALSE(narrowed.includes(set({2, 130})));
  EXPECT_FALSE(narrowed.contains(2));
  narrowed &= set({0});
  EXPECT_EQ(narrowed, BitSet());
  narrowed |= set({64, 500});
  EXPECT_EQ(narrowed, set({500, 64}));
}

}  // namespace
}  // namespace tablewright::test
