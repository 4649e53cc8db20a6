#include "model/encodings/decoding.h"

#include <gtest/gtest.h>

#include "model/hardware_modes.h"
#include "support/tiny_target.h"

namespace tablewright::test {
namespace {

constexpr const char* kClasses = R"(
  class One<bits<8> word> : Op<(outs), (ins)> { bits<8> Inst = word; let Size = 1; }
  class Other<bits<8> word> : InstructionEncoding { bits<8> Inst = word; let Size = 1; }
)";

/// "name mode bits/mask" for each entry.
std::vector<std::string> entries_of(const std::string& text) {
  const TinyTarget tiny(kClasses + text);
  std::vector<std::string> lines;
  for (const DecoderEntry& entry : tiny.target.part<Decoding>().all()) {
    const HardwareMode* mode = entry.encoding.mode;
    lines.push_back(fmt::format("{} {} {}/{}", entry.name(), mode != nullptr ? mode->name : "all",
                                entry.bits.hex(), entry.mask.hex()));
  }
  return lines;
}

using Lines = std::vector<std::string>;

TEST(DecodingTest, LeavesOutWhatNoDecoderSees) {
  EXPECT_EQ(entries_of(R"(
    def Seen : One<1>;
    def Pseudo1 : One<2> { let isPseudo = true; }
    def Compiled : One<3> { let isCodeGenOnly = true; }
    def Parsed : One<4> { let isAsmParserOnly = true; }
    def Sizeless : One<5> { let Size = 0; }
    def Blank : One<?>;
    def Bare : Op<(outs), (ins)> { let Size = 1; })"),
            Lines{"Seen all 0x01/0xff"});
}

TEST(DecodingTest, ListsModesAndAdditionalEncodings) {
  EXPECT_EQ(entries_of(R"(
    def N : Other<1>;
    def W : Other<2>;
    def X : One<9> { let EncodingInfos = EncodingByHwMode<[Wide, Narrow], [W, N]>; }
    def Old : AdditionalEncoding<X> { bits<8> Inst = 3; let Size = 1; })"),
            (Lines{"N:X Narrow 0x01/0xff", "W:X Wide 0x02/0xff", "Old:X DefaultMode 0x03/0xff"}));
}

TEST(DecodingTest, MatchesOnlyTheBitsWithinTheSizeThatCannotFailSoftly) {
  EXPECT_EQ(entries_of("def X : Op<(outs), (ins)> {"
                       "  bits<16> Inst = 0x37; bits<16> SoftFail = 3; let Size = 1; }"),
            Lines{"X all 0x34/0xfc"});
}

TEST(DecodingTest, SoftFailIsNumberedAsInstIs) {
  const Description description(
      "#define FROM_TOP\ninclude \"tiny.td\"\n"
      "def X : Op<(outs), (ins)> { bits<8> Inst = 1; bits<8> SoftFail = 1; let Size = 1; }",
      {project_root() + "/tests/cases/inputs"});
  const Target target(description.records());
  const DecoderEntry& entry = target.part<Decoding>().all().front();
  EXPECT_EQ(entry.bits.hex(), "0x00");
  EXPECT_EQ(entry.soft_fail.hex(), "0x80");
}

TEST(DecodingTest, ADecoderIsIncompleteIfItsMethodOrAnOperandsIs) {
  const TinyTarget tiny(std::string(kClasses) + R"(
    def odd : Operand<i32> { let DecoderMethod = "decodeOdd"; let hasCompleteDecoder = false; }
    def A : One<1> { let InOperandList = (ins odd:$x); }
    def B : One<2> { let InOperandList = (ins odd:$x); let DecoderMethod = "decodeB"; }
    def C : One<3> { let DecoderMethod = "decodeC"; let hasCompleteDecoder = false; }
    def D : One<4> { let hasCompleteDecoder = false; })");
  std::vector<bool> complete;
  for (const DecoderEntry& entry : tiny.target.part<Decoding>().all()) {
    complete.push_back(entry.has_complete_decoder);
  }
  EXPECT_EQ(complete, (std::vector{false, true, false, true}));
  EXPECT_EQ(operand_decoder(tiny.description.record("Reg"), kDefaultRelease),
            "DecodeRegRegisterClass");
}

TEST(DecodingTest, RefusesSizesAndSoftFailsThatDoNotFitTheWord) {
  const auto code_for = [](const std::string& body) {
    return failure_code(
        [&] { entries_of("def X : Op<(outs), (ins)> { let Size = 1;" + body + "}"); });
  };
  EXPECT_EQ(code_for("bits<4> Inst = 1;"), "size-beyond-inst");
  EXPECT_EQ(code_for("bits<16> Inst = 0x100;"), "bits-beyond-size");
  EXPECT_EQ(code_for("bits<16> Inst = 1; bits<16> SoftFail = 0x100;"), "bits-beyond-size");
  EXPECT_EQ(code_for("bits<8> Inst = 1; bits<4> SoftFail = 0;"), "soft-fail-type");
  EXPECT_EQ(code_for("bits<8> Inst; let Inst{7} = 1; bits<8> SoftFail = 1;"),
            "soft-fail-not-fixed");
}

}  // namespace
}  // namespace tablewright::test
