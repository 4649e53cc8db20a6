// The programs of examples/codec. agreement_test.cpp runs the disassembler too.
#include <gmock/gmock.h>

#include "support/codec_library.h"
#include "support/generated_code.h"
#include "support/places.h"

namespace tablewright::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

TEST(CodecExamples, DisassemblerShowsTargetsAndAShortEnd) {
  const CodecLibrary library(wren_description());
  const std::string code =
      library.folder().write("code", "\x22\xe5\xf8\xff\x32\x2c\xf1\xff\xff\xff\xff\xff\x22");
  EXPECT_EQ(library.run("examples/codec/disassemble.c", {"-a", code}).out,
            "       0:  ldw r5, [sp - 8]\n"
            "       4:  blt r2, r1, -16  -> fffffff4\n"
            "       8:  .byte 0xff, 0xff, 0xff, 0xff\n"
            "       c:  .byte 0x22\n");
  EXPECT_EQ(library.run("examples/codec/disassemble.c", {"missing"}).status, 1);
}

TEST(CodecExamples, EmulatorRunsItsSampleAndAFile) {
  const CodecLibrary library(wren_description(), {}, {}, "wren");
  const auto emulate = [&](const std::vector<std::string>& arguments) {
    return library.run("examples/codec/emulate.c", arguments);
  };
  EXPECT_THAT(emulate({}).out,
              testing::AllOf(StartsWith("1\n1\n2\n3\n5\n"), EndsWith("\n28657\n46368\n")));
  EXPECT_THAT(emulate({"-t"}).out, HasSubstr("       c:  stw r2, [zero - 4]\n1\n"));

  // A call that squares a byte from the stack.
  ASSERT_EQ(library.check(R"(
    const wren_code program[] = {
        wren_encode_ADDI(wren_R9, wren_LR, 0),   wren_encode_ADDI(wren_R1, wren_ZERO, -2),
        wren_encode_STW(wren_R1, wren_SP, -4),   wren_encode_JAL(wren_LR, 12),
        wren_encode_STW(wren_R2, wren_ZERO, -4), wren_encode_JALR(wren_ZERO, wren_R9, 0),
        wren_encode_LDB(wren_R2, wren_SP, -4),   wren_encode_MUL(wren_R2, wren_R2, wren_R2),
        wren_encode_JALR(wren_ZERO, wren_LR, 0)};
    FILE* file = fopen("program", "wb");
    for (size_t i = 0; i < sizeof program / sizeof *program; ++i) {
      uint8_t code[wren_MAX_LENGTH];
      CHECK(fwrite(code, 1, wren_store(program[i], code), file) == 4);
    }
    fclose(file);)"),
            "");
  EXPECT_EQ(emulate({"program"}).out, "64516\n");
  EXPECT_EQ(emulate({library.folder().write("junk", "\xff")}).err,
            "at 0: this is no instruction\n");
}

void expect_jit_runs(const std::string& description) {
  const CodecLibrary library(description, {"--mattr=+64bit,+m"}, {}, "rv");
  const RunResult built = library.compile(
      "riscv64-linux-gnu-gcc",
      {"-O1", "-static", project_root() + "/examples/codec/jit.c", "rv.c", "-o", "jit"});
  ASSERT_EQ(built.status, 0) << built.err;
  const auto run = [&](const std::string& formula) {
    return library.folder().run("qemu-riscv64", {"./jit", formula, "3", "-12"});
  };
  EXPECT_THAT(run("x x * 100000 + 7 -").out, EndsWith("f(3) = 100002\nf(-12) = 100137\n"));
  EXPECT_THAT(run("x x *").out, HasSubstr("    mul "));
  EXPECT_THAT(run("0x7fffffffffffffff x -").out, HasSubstr("f(3) = 9223372036854775804\n"));
  EXPECT_THAT(run("-2049 2048 *").out, HasSubstr("f(3) = -4196352\n"));
  EXPECT_EQ(run("x +").err, "jit: an operand is missing\n");
}

TEST(CodecExamples, JitRunsUnderQemuFromAStandIn) {
  expect_jit_runs(project_root() + "/tests/codec/inputs/RISCV.td");
}

TEST(CodecExamples, JitRunsUnderQemuFromLlvmsDescription) {
  if (llvm_checkout().empty()) GTEST_SKIP() << "LLVM_CHECKOUT is not set";
  expect_jit_runs(llvm_checkout() + "/lib/Target/RISCV/RISCV.td");
}

}  // namespace
}  // namespace tablewright::test
