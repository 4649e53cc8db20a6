// The two sources of assembly text: tablewright-mc, and the description's own strings.
#include <absl/strings/escaping.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>

#include "latency/mc_client.h"
#include "latency/snippet.h"
#include "model/assembly/assembly_string.h"
#include "support/concrete_text.h"
#include "support/places.h"
#include "support/run.h"
#include "support/tiny_target.h"

namespace tablewright::test {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Only names reach LLVM, so these stand for its own, although every number differs.
class Mc : public testing::Test {
 protected:
  std::vector<Translation> translate(const McTarget& target, const std::string& text) const {
    return McClient().translate(target, parse_instructions(names_.target, text));
  }

 private:
  TinyTarget names_{R"(
      let Namespace = "Tiny" in
        foreach name = ["RAX", "RBX", "AH", "SIL", "XMM1", "XMM2", "K1", "X10", "X11", "V0",
                        "HWR29"] in
          def name : Register<!tolower(name)>;
      foreach name = ["ADD64rr", "MOV64rm", "MOV8rr", "MOV32r0", "VORPSZ128rr", "ROR8r1_NF_ND",
                      "VCMPBF16Z128rri", "VMINMAXSSrri", "C_ADD", "ADDu_MM", "RDHWR", "NOSUCH"] in
        def name : Op<(outs), (ins)>;)"};
};

TEST_F(Mc, GivesTextAndCode) {
  EXPECT_THAT(
      translate({"x86_64"}, "ADD64rr RAX RAX RBX; MOV64rm RAX RBX 1 _ -8 _"),
      ElementsAre(FieldsAre("addq %rbx, %rax", ElementsAre(0x48, 0x01, 0xd8), ""),
                  FieldsAre("movq -8(%rbx), %rax", ElementsAre(0x48, 0x8b, 0x43, 0xf8), "")));
  EXPECT_THAT(translate({"x86_64"}, ""), IsEmpty());
}

TEST_F(Mc, GivesTextThatTellsTheForm) {
  EXPECT_EQ(translate({"x86_64"}, "VORPSZ128rr XMM1 XMM1 XMM1").front().text,
            "{evex} vorps %xmm1, %xmm1, %xmm1");
  EXPECT_EQ(translate({"x86_64"}, "ROR8r1_NF_ND SIL SIL").front().text, "{nf} rorb $1, %sil, %sil");
  EXPECT_EQ(translate({"x86_64"}, "VCMPBF16Z128rri K1 XMM1 XMM1 5").front().text,
            "{evex} vcmpbf16 $5, %xmm1, %xmm1, %k1");
  EXPECT_EQ(translate({"x86_64"}, "VMINMAXSSrri XMM1 XMM2 XMM1 5").front().text,
            "{evex} vminmaxss $5, %xmm1, %xmm2, %xmm1");
  EXPECT_THAT(translate({"riscv64"}, "C_ADD X10 X10 X11"),
              ElementsAre(FieldsAre("c.add a0, a1", ElementsAre(0x2e, 0x95), "")));
}

TEST_F(Mc, JoinsStatements) {
  EXPECT_EQ(translate({"mips"}, "RDHWR V0 HWR29 0").front().text,
            ".set push; .set mips32r2; rdhwr $2, $29; .set pop");
}

TEST_F(Mc, ObeysFeatures) {
  const auto code_with = [&](const std::string& features) {
    const McTarget target{"mipsel", "", [&](const Instruction&) { return features; }};
    return translate(target, "ADDu_MM V0 V0 V0").front().code;
  };
  EXPECT_THAT(code_with("+micromips"), ElementsAre(0x42, 0x00, 0x50, 0x11));
  EXPECT_THAT(code_with(""), ElementsAre(0x50, 0x11, 0x42, 0x00));
}

TEST_F(Mc, LosesOnlyTheInstructionAtFault) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"NOSUCH", "no such opcode"},
      {"ADD64rr RAX RAX X10", "no register X10"},
      {"ADD64rr RAX", "it has 3 operands"},
      {"MOV32r0 RAX", "no assembly text"},
      {"MOV8rr AH SIL", "high byte register"},
      // The printer takes the scale's register for the address of an expression.
      {"MOV64rm RAX RBX 1 _ RBX _", "printer crashes"}};
  std::string text;
  for (const auto& fault : faults) text += fault.first + "; ADD64rr RAX RAX RBX;";
  const std::vector<Translation> answers = translate({"x86_64"}, text);
  for (std::size_t i = 0; i < faults.size(); ++i) {
    EXPECT_THAT(answers[2 * i].problem, HasSubstr(faults[i].second));
    EXPECT_THAT(answers[2 * i].code, IsEmpty());
    EXPECT_THAT(answers[2 * i + 1].code, ElementsAre(0x48, 0x01, 0xd8));
  }
  EXPECT_EQ(answers[8].text, "movb %sil, %ah");
}

TEST_F(Mc, NoticesACrashThoughSigchldWasIgnored) {
  const std::string program =
      std::filesystem::path(tblgen_program()).replace_filename("tablewright-mc");
  EXPECT_THAT(TempFolder()
                  .run("env", {"--ignore-signal=CHLD", program, "translate", "x86_64"},
                       "MOV64rm rRAX rRBX i1 r rRBX r\n")
                  .out,
              HasSubstr("printer crashes"));
}

TEST_F(Mc, DescribesTheHost) {
  const HostProcessor host = McClient().host();
  EXPECT_NE(host.name, "");
  EXPECT_TRUE(std::ranges::is_sorted(host.features));
#ifdef __x86_64__
  EXPECT_THAT(host.features, testing::Contains("sse2"));
  EXPECT_EQ(std::ranges::count(host.features, "avx2") > 0, __builtin_cpu_supports("avx2") != 0);
#endif
}

TEST_F(Mc, ExplainsItsOwnFailures) {
  EXPECT_THAT([&] { translate({"wren"}, ""); },
              testing::ThrowsMessage<Failure>(HasSubstr("LLVM has no target 'wren'")));
  const McClient missing(TempFolder().path("tablewright-mc"));
  EXPECT_FALSE(missing.is_installed());
  EXPECT_THAT([&] { missing.host(); }, testing::ThrowsMessage<Failure>(HasSubstr("llvm-22-dev")));
}

TinyTarget with_string(const std::string& text) {
  return TinyTarget(fmt::format(
      R"(def I : Op<(outs Reg:$d), (ins (mem $base, $offset):$at, i32imm:$n)> {{
           let AsmString = "{}";
         }})",
      absl::CEscape(text)));
}

std::string filled(const std::string& text) {
  const TinyTarget tiny = with_string(text);
  return plain_assembly_text(parse_instructions(tiny.target, "I A0 A1 8 -3").front());
}

TEST(AssemblyString, FillsInOperands) {
  EXPECT_EQ(filled(R"(op\t$d, $at, #$n)"), "op a0, [a1, 8], #-3");
  EXPECT_EQ(filled("op ${d}.w, $offset(${base:low})${:comment}"), "op a0.w, 8(a1)");
  EXPECT_EQ(filled(R"(op{l|} {$n, ${d}|$d, $n} \{$$\|\\\$\})"), R"(opl -3, a0 {$|\$})");
  EXPECT_EQ(filled(""), "I a0, a1, 8, -3");
}

TEST(AssemblyString, ChoosesVariants) {
  const TinyTarget tiny = with_string("");
  const Record& owner = tiny.description.record("I");
  EXPECT_EQ(choose_variant(R"(a{b|${c}\}}{d} \{e)", 1, owner), R"(a${c}\} \{e)");
  EXPECT_EQ(choose_variant("a{b|c}", 2, owner), "a");
}

TEST(AssemblyString, RefusesWhatIsMalformed) {
  for (const char* text : {"{a|b", "$", "$ d", "${d", "${d:}", "${}", "$e", R"(\q)", "a\\"}) {
    EXPECT_EQ(failure_code([&] { filled(text); }), "bad-assembly-string") << text;
  }
}

}  // namespace
}  // namespace tablewright::test
