// What a generated library answers, and how it compiles and links.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "codec/whole_plover.h"
#include "support/codec_library.h"
#include "support/generated_code.h"
#include "support/text.h"

namespace tablewright::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Each line is code in hex, a space, and what inputs/describe.c says of it.
void expect_described(const CodecLibrary& library, std::string_view table) {
  std::vector<std::string> codes;
  std::string wanted;
  for (const std::string_view line : lines_of(table.substr(1))) {
    codes.emplace_back(line.substr(0, line.find(' ')));
    wanted.append(line.substr(line.find(' ') + 1)).append("\n");
  }
  EXPECT_EQ(library.run("tests/codec/inputs/describe.c", codes).out, wanted);
}

CodecLibrary of_checkout(const char* target, const char* features,
                         const std::vector<std::string>& choice = {}) {
  return CodecLibrary(fmt::format("{0}/lib/Target/{1}/{1}.td", llvm_checkout(), target), {features},
                      choice);
}

TEST(CodecQueries, Wren) {
  expect_described(CodecLibrary(wren_description()), R"(
22e5f8ff ldw r5, [sp - 8] | r5 r14 -8 | load | sp -> r5
2a28f1ff stw r1, [r2 - 8] | r1 r2 -8 | store | r1 r2 ->
322cf1ff blt r2, r1, -16 | r2 r1 -16@fff6 | branch if fff6 | r2 r1 ->
18030100 movhi r3, 1 | r3 1 | | r3 -> r3
01220200 add r2, r2, r2 | r2 r2 r2 | | r2 -> r2
382f0000 call 8 | r15 8@1000e | call 1000e | -> lr
38200000 jmp 8 | r0 8@1000e | branch 1000e | -> zero
39f00000 ret | r0 r15 0 | return | lr -> zero
39100000 jalr zero, r1, 0 | r0 r1 0 | branch | r1 -> zero
ffffffff unknown, 4 bytes
22e5f8 unknown, 0 bytes
)");
}

TEST(CodecQueries, Plover) {
  const TempFolder folder;
  const std::string root = write_whole_plover(folder, R"(
def Top : RegisterClass<"Plover", [i16], 16, (add R14)>;
def PEEK : Op<15, (ins GPR:$a, Top:$top), "peek $a, $top"> {
  bits<4> a;
  let Inst{11...8} = a;
  let Pattern = [(store GPR:$a, Top:$top)];
}
)",
                                              R"(
def : Behaviour<["sw*"]> {
  let Loads = (eq $a, 1);
  let Defs = [Unnamed<"R7", (eq $a, 1)>, Unnamed<"R8">];
})");
  expect_described(CodecLibrary(root, {"--cpu=big"}), R"(
0332 fill %r2:%r3/2, -8 | r2 -8 | | %r2 %r3 ->
0402 skip -6 | -6@10002 | | ->
0602 in clock | 2=clock | | ->
0731 set {c}, -1.5 | 1 3=-1.5 | | ->
085b load 6(%r5) down | 6 r5 1=down | | %r5 ->
81020000 call 512 | 512@10200 | call 10200 | -> %r15
0f03 peek %r3, %r14 | r3 r14 | store | %r3 %r14 ->
90f30000 add %r15, 3 | r15 3 | | %r15 ->
0a21 swap %r1, %r2 | r1 r2 | load | %r1 %r2 -> %r7 %r8
0a23 swap %r3, %r2 | r3 r2 | | %r3 %r2 -> %r8
0a22 unknown, 2 bytes
)");
}

TEST(CodecQueries, FollowTiesAndKeepKindsOfJumpApart) {
  const TempFolder folder;
  const std::string root = write_whole_plover(folder, R"(
def moving : Hooked<"decodeMoving", "printMoving"> { let MIOperandInfo = (ops plain:$by, GPR:$base); }
def POP : Byte<0x20, moving, "pop"> {
  let OutOperandList = (outs GPR:$moved);
  let Constraints = "$a.base = $moved";
}
def TIED : Two<0x21, GPR, GPR, "tied"> {
  let OutOperandList = (outs GPR:$a);
  let InOperandList = (ins GPR:$b);
  let Constraints = "$a = $b";
}
def TAIL : Op<0x22, (ins), "tail"> { let isCall = true; let isReturn = true; }
def BACK : Op<0x23, (ins), "back"> { let isBranch = true; let isBarrier = true; }
def STAY : Op<0x24, (ins), "stay"> { let isBranch = true; }
def FIX : Two<0x25, GPR, GPR, "fix">;)",
                                              R"(
def : Packs<["decodeMoving"], [Part<"by", 3, 0>, Part<"base", 7, 4, register_class = "GPR">]>;
def : Prints<["printMoving"], (text $base, "+", $by)>;
def : Behaviour<["BACK"]> { let Returns = Always; }
def : Behaviour<["STAY"]> { let Branches = Never; }
def : Behaviour<["FIX"]> {
  let Results = ["a"];
  let Updates = ["b"];
  let Uses = [Unnamed<"R0_R1", (eq $a, 4)>, Unnamed<"R9">];
})");
  expect_described(CodecLibrary(root), R"(
2052 pop %r5+2 | 2 r5 | | %r5 -> %r5
2121 tied %r1, %r2 | r1 r2 | | %r2 -> %r1
2200 tail | | branch | ->
2300 back | | return | ->
2400 stay | | | ->
2564 fix %r4, %r6 | r4 r6 | | %r6 %r0 %r1 %r9 -> %r4 %r6
2565 fix %r5, %r6 | r5 r6 | | %r6 %r9 -> %r5 %r6
)");
}

TEST(CodecQueries, RiscV32) {
  if (llvm_checkout().empty()) GTEST_SKIP() << "LLVM_CHECKOUT is not set";
  expect_described(of_checkout("RISCV", "--mattr=+32bit,+zilsd,+zve32x"), R"(
6f000080 j -1048576 | r0 -1048576@fff10006 | branch fff10006 | -> zero
03300500 ld zero, 0(a0) | r0 r10 0 | load | a0 -> zero
07040103 vle8ff.v v8, (sp) | r8 r2 r1 | load | sp vl vtype -> v8 vl
)");
}

TEST(CodecQueries, RiscV) {
  if (llvm_checkout().empty()) GTEST_SKIP() << "LLVM_CHECKOUT is not set";
  expect_described(of_checkout("RISCV", "--mattr=+64bit,+zcmp,+zcmt,+zacas,+zicbop,+zve32x"), R"(
ef008000 jal 8 | r1 8@1000e | call 1000e | -> ra
6f008000 j 8 | r0 8@1000e | branch 1000e | -> zero
67800000 ret | r0 r1 0 | return | ra -> zero
8280 ret | r1 | return | ra ->
8287 jr a5 | r15 | branch | a5 ->
8297 jalr a5 | r15 | call | a5 -> ra
01c5 beqz a0, 8 | r10 8@1000e | branch if 1000e | a0 ->
2265 ld a0, 8(sp) | r10 r2 8 | load | sp -> a0
62b8 cm.push {ra, s0-s1}, -32 | 6={ra, s0-s1} -32 | store | sp ra s0 s1 -> sp
42bc cm.popretz {ra}, 16 | 4={ra} 16 | return load | sp -> sp ra a0
82a0 cm.jalt 32 | 32 | call load | -> ra
2f45c728 amocas.q a0, a2, (a4) | r10 r12 r14 | load store | a0 a1 a2 a3 a4 -> a0 a1
13601500 prefetch.r 0(a0) | r10 0 | | a0 ->
d7802102 vadd.vv v1, v2, v3 | r1 r2 r3 r1 | | v2 v3 vl vtype -> v1
1f0000000000 unknown, 6 bytes
)");
}

TEST(CodecQueries, AArch64) {
  if (llvm_checkout().empty()) GTEST_SKIP() << "LLVM_CHECKOUT is not set";
  const CodecLibrary library = of_checkout(
      "AArch64", "--mattr=+all",
      {"A*", "B*", "HINT", "LD1Two*", "LDX*", "M*", "NOP", "RET", "STP*", "SYS*", "FMOVDi"});
  expect_described(library, R"(
02000094 bl #8 | 8@1000e | call 1000e | -> x30
41000054 b.ne #8 | 1=ne 8@1000e | branch if 1000e | nzcv ->
4e000054 b.al #8 | 14=al 8@1000e | branch 1000e | nzcv ->
c0035fd6 ret | r30 | return | x30 ->
1f2003d5 nop | | | ->
7f2003d5 wfi | 3 | | ->
000000b0 adrp x0, #4096 | r0 4096@11000 | | -> x0
fd7bbfa9 stp x29, x30, [sp, #-16]! | r29 r30 r31 -16 | store | x29 x30 sp -> sp
207c5fc8 ldxr x0, [x1] | r0 r1 | load | x1 -> x0
1fa0404c ld1 { v31.16b, v0.16b }, [x0] | r31 r0 | load | x0 -> q31 q0
201c0092 and x0, x1, #0xff000000ff | r0 r1 1095216660735 | | x1 -> x0
df4203d5 msr DAIFSet, #2 | 30=DAIFSet 2 | | ->
20740bd5 dc zva, x0 | 3 7 4 1 r0 | store | x0 ->
7cfd2dd5 sysl x28, #5, c15, c13, #3 | r28 5 15 13 3 | | -> x28
00421bd5 msr NZCV, x0 | 55824=NZCV r0 | | x0 -> nzcv
)");
  EXPECT_EQ(library.check(R"(
    CHECK(isa_encode_ADDXri(isa_SP, isa_X1, 4095, 12).word == 0x917ffc3f);
    CHECK(isa_encode_ADDXri(isa_XZR, isa_X1, 1, 0).length == 0);
    CHECK(isa_encode_ADDXrs(isa_XZR, isa_X1, isa_X2, 3, isa_Shift_asr).word == 0x8b820c3f);
    CHECK(isa_encode_ADDXrs(isa_SP, isa_X1, isa_X2, 0, 0).length == 0);
    CHECK(isa_encode_ANDXri(isa_X0, isa_X1, 0xff000000ff).word == 0x92001c20);
    CHECK(isa_encode_ANDXri(isa_X0, isa_X1, 0x1234).length == 0);
    CHECK(isa_encode_ADDXrx(isa_X29, isa_X1, isa_W2, 0, isa_Extension_sxtw).word == 0x8b22c03d);
    CHECK(isa_encode_ADDXrx(isa_X29, isa_X1, isa_W2, 0, isa_Extension_sxtx).length == 0);
    CHECK(isa_encode_FMOVDi(isa_D0, 1.0).word == 0x1e6e1000);
    CHECK(isa_encode_FMOVDi(isa_D0, 0.1).length == 0);
    CHECK(isa_encode_Bcc(isa_Condition_ne, 8).word == 0x54000041);)"),
            "");
}

TEST(CodecQueries, LoongArch) {
  if (llvm_checkout().empty()) GTEST_SKIP() << "LLVM_CHECKOUT is not set";
  const CodecLibrary library = of_checkout("LoongArch", "--mattr=+64bit,+lbt");
  // That word is `ud 4`.
  EXPECT_EQ(library.check("CHECK(isa_encode_AMSWAP_W(isa_A0, isa_RA, isa_A0).length == 0);"), "");
  expect_described(library, R"(
00060048 jiscr0 4 | 4 | branch | $scr0 ->
2000004c ret | r0 r1 0 | return | $ra -> $zero
8100004c jirl $ra, $a0, 0 | r1 r4 0 | call | $a0 -> $ra
8000004c jr $a0 | r0 r4 0 | branch | $a0 -> $zero
8000c02a preld 0, $a0, 0 | 0 r4 0 | | $a0 ->
)");
}

TEST(CodecForJits, TakesWhatFitsAndNothingElse) {
  const TempFolder folder;
  const CodecLibrary library(write_whole_plover(folder), {"--mattr=+dense", "--endian=big"});
  EXPECT_EQ(library.check(R"(
    uint8_t code[4] = {9, 9, 9, 9};
    CHECK(isa_store(isa_encode_INC(isa_R2, 8), code) == 0 && code[0] == 9);
    CHECK(isa_store(isa_encode_INC(isa_R2, -8), code) == 2 && memcmp(code, "\x82\x01\x09", 3) == 0);
    CHECK(isa_encode_INC(isa_GPR_of(16), 0).length == 0);
    CHECK(isa_encode_INC(isa_R0, INT64_MIN).length == 0);
    CHECK(isa_encode_PUSH(isa_R10).word == 0x20c && isa_encode_PUSH(isa_R2).length == 0);
    CHECK(isa_encode_PUSH(isa_R11).length == 0);
    CHECK(isa_encode_REP(isa_R15, 8).word == 0x7202 && isa_encode_REP(isa_R15, 3).length == 0);
    CHECK(isa_encode_FILL(isa_R2_R3, -8).word == 0x3203 && isa_encode_FILL(isa_R2_R3, 3).length == 0);
    CHECK(isa_encode_SWAP(isa_R1, isa_R2).length == 2 && isa_encode_SWAP(isa_R1, isa_R1).length == 0);
    CHECK(isa_encode_LOAD(6, isa_R5, isa_Way_down).word == 0x5b08);
    CHECK(isa_encode_SET(1, -1.5).word == 0x3107 && isa_encode_SET(1, 3).length == 0);
    CHECK(isa_Fractions_minus_1_5 == 3);
    CHECK(isa_encode_CALL(-256).word == 0xffffff81 && isa_encode_CALL(128).length == 0);
    CHECK(isa_encode_MOVE(isa_R1, isa_R2).word == 0x21ff0082);)"),
            "");
  library.folder().write(
      "wrong.c", "#include \"isa.h\"\nisa_code f(void) { return isa_encode_FILL(isa_R2, 1); }\n");
  EXPECT_THAT(library.compile("gcc", {"-c", "wrong.c"}).err,
              HasSubstr("incompatible type for argument 1"));
}

TEST(CodecText, HasEveryNumberAsPrintfDoes) {
  const TempFolder folder;
  const CodecLibrary library(write_whole_plover(folder, R"(
def huge : Hooked<"", "printAll">;
def BIG : Op<0x83, (ins huge:$a), "$a"> {
  bits<24> a;
  let Inst{31...8} = a;
})",
                                                R"(
defvar Far = (mul $value, $value, $value);
def : Means<["printAll"], [Signed<24>], (text $value, " ", (dec $value, 5), " ", Far, " ", (hex Far, 3))>;)"),
                             {}, {"BIG"});
  EXPECT_EQ(library.check(R"(
    for (int64_t value = -2097151; value < 2097152; value += value * value < 100000000 ? 1 : 997) {
      isa_instruction it;
      char text[isa_TEXT_SIZE], wanted[100];
      const long long far = value * value * value;
      memset(&it, 0, sizeof it);
      it.opcode = isa_BIG;
      it.operands[0] = value;
      isa_format(&it, text, sizeof text);
      sprintf(wanted, "%lld %05lld %lld %03llx", (long long)value, (long long)value, far, (unsigned long long)far);
      CHECK(strcmp(text, wanted) == 0);
    })"),
            "");
}

TEST(CodecText, FitsItsBufferWithTheLongestNumbers) {
  const TempFolder folder;
  const std::string root =
      write_whole_plover(folder, R"(
def low : Hooked<"decodeLow">;
def A : Two<0x20, low, low, "aaaaaaaaaaaa"> { let AsmString = "aaaaaaaaaaaa $a,$b]"; }
def B : Two<0x21, low, low, "b"> { let AsmString = "b $a,$b, writeback"; })",
                         R"(def : Reads<["decodeLow"], [Flip<0x8000000000000000>]>;)");
  EXPECT_EQ(CodecLibrary(root, {}, {"A", "B"}).disassemble("\x20\x11"),
            "aaaaaaaaaaaa -9223372036854775807,-9223372036854775807]\n");
}

TEST(CodecForJits, PacksOperandsAfterThoseThatTheyDependOn) {
  const TempFolder folder;
  const std::string root = write_whole_plover(folder, R"(
def CHAIN : Op<0xa0, (ins plain:$a, plain:$b, plain:$c), "chain $a $b $c"> {
  bits<8> a;
  bits<8> b;
  bits<8> c;
  let Inst{31...8} = { c, b, a };
})",
                                              R"(
def : Prints<["CHAIN.a"], (text $value), [Step<(add $x, $b), (sub $x, $b)>]>;
def : Prints<["CHAIN.b"], (text $value), [Step<(add $x, $c), (sub $x, $c)>]>;)");
  EXPECT_EQ(CodecLibrary(root).check("CHECK(isa_encode_CHAIN(17, 27, 12).word == 0x0c0f02a0);"),
            "");
}

void expect_clean(const CodecLibrary& library, const std::string& file) {
  for (const char* compiler : {"gcc", "clang-22"}) {
    const RunResult as_c = library.compile(
        compiler, {"-O2", "-Wconversion", "-ffreestanding", "-fPIC", "-c", file, "-o", "c.o"});
    EXPECT_EQ(as_c.err, "");
    const RunResult as_cpp =
        library.folder().run(compiler, {"-xc++", "-std=c++20", "-Wall", "-Wextra", "-Wpedantic",
                                        "-Wconversion", "-Wshadow", "-fsyntax-only", file});
    EXPECT_EQ(as_cpp.err, "");
    // Only code and read-only data, and nothing undefined.
    const std::string symbols = library.folder().run("nm", {"c.o"}).out;
    EXPECT_THAT(symbols,
                testing::AllOf(HasSubstr("_decode\n"), Not(testing::ContainsRegex(" [^rtT] "))));
  }
}

TEST(CodecSource, CompilesCleanlyAndNeedsNothing) {
  const TempFolder folder;
  expect_clean(CodecLibrary(write_whole_plover(folder)), "isa.c");
}

TEST(CodecSource, CompilesCleanlyWithEmptyTables) {
  const TempFolder folder;
  const CodecLibrary library(write_whole_plover(folder, R"(def HALT : Op<0x20, (ins), "halt">;)"),
                             {}, {"HALT"});
  expect_clean(library, "isa.c");
  EXPECT_EQ(library.disassemble(std::string("\x20\0\x01\0", 4)), "halt\n.byte 0x01, 0x00\n");
}

TEST(CodecSource, KeepsNamesAndTextsAsTheyAre) {
  const TempFolder folder;
  const CodecLibrary library(write_whole_plover(folder, R"(
def decode : Op<0x20, (ins), "NAME_x @rows@ \"%s\" ??/ */ \\\\">;
def rows : Op<0x21, (ins), "größer als vierzehn Bytes: äöü">;
def pack1 : Op<0x22, (ins), "a">;
def INVALID : Op<0x23, (ins), "b">;
def t : Op<0x26, (ins), "e">;
def "a.b" : Op<0x24, (ins), "c">;
def a_b : Op<0x25, (ins plain:$isa_code), "d $isa_code"> {
  bits<4> isa_code;
  let Inst{11...8} = isa_code;
})"));
  expect_clean(library, "isa.c");
  const std::string code("\x20\0\x21\0\x22\0\x23\0\x24\0\x25\x03", 12);
  EXPECT_EQ(library.disassemble(code), library.decode(code));
  EXPECT_THAT(library.disassemble(code), HasSubstr("NAME_x @rows@ \"%s\" ?\?/ */ \\"));
  EXPECT_EQ(library.check(
                "CHECK(isa_encode_decode_2().word == 0x20 && isa_encode_a_b(3).word == 0x325);"),
            "");
  EXPECT_EQ(CodecLibrary(folder.path("Root.td"), {}, {}, "size").check(""), "");
}

TEST(CodecSource, LetsALinkerDropWhatIsNotUsed) {
  const CodecLibrary library(wren_description());
  library.folder().write("main.c", R"(#include "isa.h"
int main(int count, char **words) {
  isa_instruction it;
  return (int)isa_decode((const uint8_t *)words[0], (size_t)count, &it);
}
)");
  ASSERT_EQ(library
                .compile("gcc", {"-O1", "-ffunction-sections", "-fdata-sections",
                                 "-Wl,--gc-sections", "main.c", "isa.c"})
                .err,
            "");
  EXPECT_THAT(
      library.folder().run("nm", {"a.out"}).out,
      testing::AllOf(HasSubstr("isa_tree"),
                     Not(testing::ContainsRegex("isa_(print|pack|.*cells|.*name|effect|class)"))));
}

}  // namespace
}  // namespace tablewright::test
