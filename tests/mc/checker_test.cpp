// The checker must pass each serial snippet, and refuse the same with one thing changed.
#include "latency/checker.h"

#include <gtest/gtest.h>

#include "latency/snippets/generator.h"
#include "latency/target_table.h"
#include "support/concrete_text.h"
#include "support/tiny_target.h"

namespace tablewright::test {
namespace {

using enum SnippetFault::Kind;

constexpr const char* kMachine = R"(
  def lo : SubRegIndex<16>;
  def hi : SubRegIndex<16, 16>;
  let Namespace = "Tiny" in {
    foreach name = ["L", "H", "B", "C", "F0", "F1", "FLAGS", "MODE"] in def name : Register<name>;
    def W : Register<"w"> { let SubRegs = [L, H]; let SubRegIndices = [lo, hi]; }
    def Z : Register<"z"> { let isConstant = true; }
  }
  def R : RegisterClass<"Tiny", [i32], 32, (add W, B, C, Z)>;
  def Half : RegisterClass<"Tiny", [i16], 16, (add L, H)>;
  def F : RegisterClass<"Tiny", [f32], 32, (add F0, F1)>;
  def mask : RegisterOperand<F> { let OperandType = "OPERAND_REGISTER"; }
  def words : Operand<i32>;
  def full : Operand<i32> { let MIOperandInfo = (ops R, i8imm, R, i32imm); }
  def near : Operand<i32> {
    let MIOperandInfo = (ops R, i32imm);
    let OperandType = "OPERAND_MEMORY";
  }

  def ADD : Op<(outs R:$d), (ins R:$a, R:$b)>;
  def CRC : Op<(outs R:$d), (ins R:$a, R:$b)>;
  def shifted : Operand<i32> { let MIOperandInfo = (ops i32imm, i32imm); }
  def ADDI : Op<(outs R:$d), (ins R:$a, shifted:$n)>;
  class Expanded;
  def SELECT : Op<(outs R:$d), (ins R:$a)>, Expanded;
  def SET : Op<(outs R:$d), (ins i32imm:$n)>;
  def MOVH : Op<(outs Half:$d), (ins Half:$a)>;
  def WIDEN : Op<(outs R:$d), (ins Half:$a)>;
  def TOF : Op<(outs F:$d), (ins R:$a)>;
  def TOR : Op<(outs R:$d), (ins F:$a)>;
  def NEG : Op<(outs F:$d), (ins F:$a, mask:$m)>;
  def INC : Op<(outs R:$d), (ins R:$a)> { let Constraints = "$a = $d"; }
  def EARLY : Op<(outs R:$d), (ins R:$a, R:$b)> { let Constraints = "@earlyclobber $d, $a = $d"; }
  def CMP : Op<(outs), (ins R:$a)> { let Defs = [FLAGS]; }
  def CLEAR : Op<(outs), (ins)> { let Defs = [FLAGS]; }
  def FLAG : Op<(outs R:$d), (ins)> { let Uses = [FLAGS]; }
  def FLIP : Op<(outs), (ins)> { let Uses = [FLAGS]; let Defs = [FLAGS]; }
  def ROUND : Op<(outs), (ins)> { let Uses = [MODE]; let Defs = [MODE]; }
  def LEA : Op<(outs R:$d), (ins near:$at)>;
  let mayLoad = true in {
    def LD : Op<(outs R:$d), (ins near:$at)>;
    def LDX : Op<(outs R:$d), (ins full:$at)>;
    def LDW : Op<(outs R:$d), (ins R:$b, words:$n)> { let AsmString = "ldw $d, [$b, $n]"; }
    def POP : Op<(outs R:$d), (ins)>;
  }
  let mayStore = true in {
    def ST : Op<(outs), (ins R:$a, near:$at)>;
    def PUSH : Op<(outs), (ins R:$a)>;
    def STPOST : Op<(outs R:$moved), (ins R:$a, R:$b)> {
      let AsmString = "st $a, ($b)+";
      let Constraints = "$b = $moved";
    }
  }
  let mayLoad = true, mayStore = true in
    foreach name = ["INCM", "FLUSH"] in def name : Op<(outs), (ins near:$at)>;
)";

class Checker : public testing::Test {
 protected:
  std::optional<SnippetFault> check(const std::string& text) {
    return checker_.check(parse_instructions(tiny_.target, text));
  }

  void passes(const std::string& text) {
    const std::optional<SnippetFault> fault = check(text);
    EXPECT_FALSE(fault) << text << ": " << fault->message;
  }

  void refuses(const std::string& text, SnippetFault::Kind kind) {
    const std::optional<SnippetFault> fault = check(text);
    ASSERT_TRUE(fault) << text;
    EXPECT_EQ(fault->kind, kind) << text << ": " << fault->message;
  }

  TinyTarget tiny_{kMachine};
  TargetTable table_{.idle_registers = {{.registers = "MODE"}},
                     .address_shapes = {{"full", "bsid"}},
                     .operand_rules = {{.types = "mask", .is_empty = true},
                                       {.instructions = "CRC", .names = "b", .is_tied = true}},
                     .read_modify_write = "INCM"};
  SnippetChecker checker_{tiny_.target, table_};
};

TEST_F(Checker, FollowsOneInstructionBackToItself) {
  passes("ADD B C B");
  refuses("ADD B C C", kNoCycle);
  passes("FLIP");
  refuses("CLEAR", kNoCycle);
  refuses("", kNoCycle);
}

TEST_F(Checker, GoesByRegisterUnits) {
  passes("WIDEN W H");
  passes("MOVH L L");
  refuses("MOVH L H", kNoCycle);
}

TEST_F(Checker, RunsNoChainThroughConstantOrIdleRegisters) {
  refuses("ADD Z Z Z", kNoCycle);
  refuses("ROUND", kNoCycle);
}

TEST_F(Checker, RefusesAHalfOpenPair) {
  passes("TOF F0 B; TOR B F0");
  refuses("TOF F0 B; TOR C F0", kNoCycle);
  refuses("TOF F0 B; TOR B F1", kNoCycle);
  EXPECT_EQ(check("TOF F0 B; TOR C F0")->message, "TOF does not wait for TOR");
  EXPECT_EQ(check("TOF F0 B; TOR B F1")->message, "TOR does not wait for TOF");
}

TEST_F(Checker, RefusesAKilledDefinition) {
  passes("CMP B; FLIP; FLAG B");
  refuses("CMP B; CLEAR; FLAG B", kNoCycle);
  refuses("INC B B; SET B 1", kNoCycle);
  // Only one half of W is killed, so the cycle stays, but without MOVH.
  refuses("WIDEN W H; MOVH L H", kPartnerOffCycle);
}

TEST_F(Checker, WantsEveryPartnerOnTheCycle) {
  passes("ADD B B C; ADD C B B");
  refuses("ADD B B B; ADD C B B", kPartnerOffCycle);
  refuses("ADD B B C; ADD C C C", kPartnerOffCycle);
  refuses("TOF F0 B; ADD C C C; TOR B F0", kPartnerOffCycle);
}

TEST_F(Checker, FollowsAResultIntoAnAddress) {
  passes("LD B B 0");
  passes("LDX C B 1 C 0");
  refuses("LDX C B 1 _ 0", kNoCycle);
}

TEST_F(Checker, FollowsMemoryByAddress) {
  passes("ST C B 8; LD C B 8");
  passes("LD C B 8; ST C B 8");
  passes("ST C B 0; LDX C B 1 _ 0");
  passes("ST C B 0; LDW C B 0");
  refuses("ST C B 8; LD C B 0", kNoCycle);
  refuses("ST C B 0; LD C W 0", kNoCycle);
  refuses("ST C B 0; LDX C B 1 W 0", kNoCycle);
  refuses("ST C B 8; LDW C B 8", kNoCycle);
  refuses("ST C B 0; LEA C B 0", kNoCycle);
  refuses("PUSH C; POP C", kNoCycle);
}

TEST_F(Checker, RefusesAChangedAddress) {
  refuses("ST C B 0; SET B 1; LD C B 0", kNoCycle);
  refuses("ST C B 0; ST W B 0; LD C B 0", kNoCycle);
  refuses("INCM B 0; SET B 1", kNoCycle);
}

TEST_F(Checker, KeepsAWriteBackApartFromTheData) {
  passes("STPOST B C B");
  passes("STPOST B C B; LD B B 0");
  // The load waits for the new B, which does not wait for C.
  refuses("STPOST B C B; LD C B 0", kPartnerOffCycle);
}

TEST_F(Checker, BelievesTheTableAboutReadModifyWrite) {
  passes("INCM B 0");
  refuses("FLUSH B 0", kNoCycle);
}

TEST_F(Checker, HoldsOperandsToTheirTypes) {
  passes("NEG F0 F0 _");
  for (const char* text : {"ADD B B F0", "ADD B B _", "ADD B B 1", "ADD B B", "ADD B B B B"}) {
    refuses(text, kBadOperand);
  }
  refuses("ADD B B B; SET C B", kBadOperand);
  passes("INC B B");
  refuses("INC B C; INC C B", kBrokenTie);
  passes("CRC B C B");
  refuses("CRC B B C", kBrokenTie);
  passes("EARLY B B C");
  refuses("EARLY B B B", kClobberedInput);
}

TEST_F(Checker, PassesWhatTheGeneratorMakesByTheTable) {
  TargetTable table = table_;
  table.operand_rules.push_back({.types = "shifted", .part = 1, .immediate = 12});
  table.pseudo_classes = "Exp*";
  table.address_arithmetic = "LEA LDW";
  SnippetChecker checker(tiny_.target, table);
  SnippetGenerator generator(tiny_.target, table, {.all_paths = true});
  for (const Instruction* opcode : choose_opcodes(tiny_.target, {})) {
    for (const Snippet& snippet : generator.generate(*opcode).snippets) {
      const std::optional<SnippetFault> fault = checker.check(snippet);
      EXPECT_FALSE(fault) << fault->message;
    }
  }
  const auto of = [&](const std::string& name) {
    return generator.generate(*parse_instructions(tiny_.target, name).front().instruction);
  };
  const std::vector<OperandValue> addi = of("ADDI").snippets.at(0).links[0].instruction.operands;
  EXPECT_EQ(std::pair(addi[2].immediate, addi[3].immediate), std::pair(1L, 12L));
  EXPECT_EQ(of("CRC").snippets.at(0).strategy, Strategy::kTied);
  EXPECT_EQ(of("LDW").snippets.at(0).strategy, Strategy::kSameRegister);
  EXPECT_EQ(of("SELECT").refusal, Refusal::kPseudo);
}

}  // namespace
}  // namespace tablewright::test
