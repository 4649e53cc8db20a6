#include "model/instructions/instruction_set.h"

#include <gmock/gmock.h>

#include "model/instructions/generic_opcodes.h"
#include "support/run.h"
#include "support/tiny_target.h"

namespace tablewright::test {
namespace {

using testing::ElementsAre;
using enum InstructionFlag;

std::vector<std::string_view> names_of(std::span<const Instruction> instructions) {
  std::vector<std::string_view> names;
  for (const Instruction& instruction : instructions) names.push_back(instruction.name);
  return names;
}

Instruction read(const TinyTarget& tiny, std::string_view name) {
  return InstructionReader(tiny.description.records()).read(tiny.description.record(name));
}

TEST(InstructionSet, NumbersGenericsThenPseudosThenTheRest) {
  const TinyTarget tiny(R"(
    def I9 : Op<(outs), (ins)>;
    def I10 : Op<(outs), (ins)>;
    def Z : Op<(outs), (ins)> { let isPseudo = true; }
    def Guard : RemapPointerOperands<LOAD_STACK_GUARD, Reg>;)");
  const auto& set = tiny.target.part<InstructionSet>();
  EXPECT_THAT(names_of(set.pseudos()), ElementsAre("Z"));
  EXPECT_THAT(names_of(set.real()), ElementsAre("I10", "I9"));
  EXPECT_EQ(set.real().back().opcode, set.generic().size() + 2);
  EXPECT_EQ(set.name_space(), "Tiny");
  EXPECT_EQ(set.find(tiny.description.record("I9")), &set.real().back());
  EXPECT_EQ(set.find(tiny.description.record("A0")), nullptr);
  ASSERT_THAT(names_of(set.specialised()), ElementsAre("Guard"));
  EXPECT_EQ(set.all()[set.specialised().front().opcode].name, "LOAD_STACK_GUARD");
}

TEST(InstructionSet, NumbersGenericsAsLlvmsHeadersDo) {
  const TinyTarget tiny("");
  const auto& set = tiny.target.part<InstructionSet>();
  EXPECT_NO_THROW(set.require_generic_order());
  std::string checks = R"(enum {
#define HANDLE_TARGET_OPCODE(name) name,
#include "llvm/Support/TargetOpcodes.def"
    kCount };)";
  checks += fmt::format("static_assert(kCount == {});\n", set.generic().size());
  for (const Instruction& generic : set.generic()) {
    checks += fmt::format("static_assert({} == {});\n", generic.name, generic.opcode);
  }
  const TempFolder folder;
  const RunResult result = folder.run(
      cxx_compiler(),
      {"-std=c++17", "-fsyntax-only", "-I", llvm_include_folder(), folder.write("a.cpp", checks)});
  EXPECT_EQ(result.status, 0) << result.err;
}

/// Two generic instructions, in a Target.td of a release that has no others.
std::string two_generics(std::string_view first, std::string_view second) {
  std::string text = R"(def outs; def ins;
    class Instruction { string Namespace = "TargetOpcode"; string AsmString = "";
      string Constraints = ""; dag OutOperandList = (outs); dag InOperandList = (ins);)";
  for (const InstructionFlagField& field : kInstructionFlagFields) {
    text += fmt::format("bit {} = 0;", field.name);
  }
  return text + fmt::format("}} def {} : Instruction; def {} : Instruction;", first, second);
}

TEST(InstructionSet, TakesTheGenericOrderFromTheDescriptionsOwnTree) {
  const TempFolder folder;
  folder.write("own/Target/Target.td", two_generics("B", "A"));
  const Description description("include \"own/Target/Target.td\"", {folder.path()});
  const auto build = [&] { return InstructionSet(Target(description.records())); };

  EXPECT_EQ(build().generic().size(), 2U);
  EXPECT_EQ(failure_code([&] { build().require_generic_order(); }), "no-generic-opcodes");

  folder.write("own/Support/TargetOpcodes.def",
               "HANDLE_TARGET_OPCODE(A)\r\n// HANDLE_TARGET_OPCODE(C)\r\nHANDLE_TARGET_OPCODE(B)");
  EXPECT_THAT(names_of(build().generic()), ElementsAre("A", "B"));

  folder.write("own/Support/TargetOpcodes.def", "HANDLE_TARGET_OPCODE(C)\n");
  EXPECT_EQ(failure_code(build), "missing-generic-opcode");
}

TEST(InstructionSet, KnowsTheGenericOrderOfEachReleaseWithoutItsList) {
  const std::vector<std::string_view> known = known_generic_opcodes();
  for (const Release release : kReleases) {
    const std::string checkout = llvm_checkout(release);
    const std::string folder =
        checkout.empty() ? llvm_include_folder(release) : checkout + "/include";
    const auto listed = read_generic_opcodes(folder + "/llvm/Support/TargetOpcodes.def").value();
    std::vector<std::string_view> kept = known;
    std::erase_if(kept, [&](auto name) { return std::ranges::count(listed, name) == 0; });
    EXPECT_THAT(kept, testing::ElementsAreArray(listed));
  }

  const TempFolder folder;
  folder.write("own/Target/Target.td", two_generics("G_ADD", "PHI"));
  const Description description("include \"own/Target/Target.td\"", {folder.path()});
  const Target target(description.records());
  EXPECT_THAT(names_of(target.part<InstructionSet>().generic()), ElementsAre("PHI", "G_ADD"));
  EXPECT_NO_THROW(target.part<InstructionSet>().require_generic_order());
}

TEST(Instruction, HasOperandsSlotsAndConstraints) {
  const TinyTarget tiny(R"(
    def Broken : Op<(outs), (ins Reg)>;
    def Update : Op<(outs Reg:$rd, Reg:$wb, variable_ops), (ins (mem $rn, $disp):$to, mem:$from)> {
      let Constraints = "@earlyclobber $rd,$wb = $from.base";
    })");
  const Instruction update = read(tiny, "Update");
  const OperandList& list = *update.operands;
  EXPECT_THAT(list.names(), ElementsAre("rd", "wb", "to", "rn", "disp", "from"));
  EXPECT_EQ(list.output_count, 2U);
  EXPECT_TRUE(list.is_variadic);
  ASSERT_EQ(list.slots.size(), 6U);
  EXPECT_EQ(list.find_slot("disp"), 3U);
  EXPECT_EQ(list.find_slot("from"), 4U);
  EXPECT_EQ(list.find_slot(""), std::nullopt);
  EXPECT_TRUE(list.slots[0].is_early_clobber);
  EXPECT_EQ(list.slots[4].tied_to, 1U);
  EXPECT_EQ(list.slots[2].encoder, "");
  EXPECT_EQ(list.slots[3].encoder, "encodeScaled");
  EXPECT_EQ(list.slots[4].encoder, "encodeMem");
  EXPECT_EQ(list.operands[0].operand_type(), "MCOI::OPERAND_REGISTER");
  EXPECT_EQ(list.operands[2].print_method(), "printOperand");
}

TEST(Instruction, SharesOperandsOnlyIfTheConstraintsAgreeToo) {
  const TinyTarget tiny(R"(
    class Unary : Op<(outs Reg:$rd), (ins Reg:$rs)>;
    def A : Unary;
    def B : Unary;
    def C : Unary { let Constraints = "$rd = $rs"; })");
  const std::span<const Instruction> real = tiny.target.part<InstructionSet>().real();
  EXPECT_EQ(real[0].operands, real[1].operands);
  EXPECT_EQ(real[1].operands->slots[1].tied_to, std::nullopt);
  EXPECT_EQ(real[2].operands->slots[1].tied_to, 0U);
}

TEST(Instruction, HasFlags) {
  const TinyTarget tiny(R"(
    def when : PredicateOperand<i32, (ops i32imm), (ops (i32 0))>;
    def Jump : Op<(outs), (ins when:$p)> { let isBranch = 1; let mayLoad = 0; let Uses = [A1]; }
    def Always : Op<(outs), (ins when:$p)> { let isUnpredicable = 1; })");
  const Instruction jump = read(tiny, "Jump");
  EXPECT_TRUE(jump.has(kIsBranch));
  EXPECT_FALSE(jump.has(kIsCall));
  EXPECT_TRUE(jump.has(kIsPredicable));
  EXPECT_FALSE(read(tiny, "Always").has(kIsPredicable));
  EXPECT_FALSE(jump.unset_flags.has(kMayLoad));
  EXPECT_TRUE(jump.unset_flags.has(kMayStore));
  EXPECT_THAT(jump.implicit_uses(), ElementsAre(&tiny.description.record("A1")));
  EXPECT_THAT(jump.implicit_defs(), ElementsAre());
}

}  // namespace
}  // namespace tablewright::test
