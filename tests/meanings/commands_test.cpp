// `decode`, `encode` and `encodings`, with each thing that a file of meanings can say.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "meanings/plover.h"

namespace tablewright::test {
namespace {

using namespace std::string_view_literals;
using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;
using Pairs = std::initializer_list<std::pair<std::string, std::string>>;

class MeaningsInCommands : public Plover {
 protected:
  void expect_texts(const std::string& flags, Pairs words_and_texts) const {
    std::string words;
    std::string texts;
    for (const auto& [word, text] : words_and_texts) {
      words += " " + word;
      texts += text + "\n";
    }
    const RunResult result = run("decode", flags + "--format asm" + words);
    EXPECT_EQ(result.out, texts) << result.err;
  }

  /// The word, or else the error.
  std::string encoded(const std::string& words) const {
    const RunResult result = run("encode", "--format json " + words);
    if (result.status != 0) return result.err;
    return json::parse(result.out)["instruction"]["word"];
  }

  json encodings(const std::string& words) const {
    const RunResult result = run("encodings", "--format json " + words);
    EXPECT_EQ(result.status, 0) << result.err;
    return json::parse(result.out);
  }

  std::vector<std::string> chosen(const std::string& words) const {
    const json all = encodings(words);
    std::vector<std::string> names;
    for (const json& it : all["instructions"]) names.push_back(it["name"]);
    return names;
  }
};

TEST_F(MeaningsInCommands, PrintValuesAsAssemblyShowsThem) {
  expect_texts("", {{"4102", "rep %r4, 5"},
                    {"3203", "fill %r2:%r3/2, -8"},
                    {"0504", "skip -15"},
                    {"8504", "skip 15"},
                    {"0505", "mask 0x001f"},
                    {"0106", "in status"},
                    {"0706", "in p007"},
                    {"3b07", "set {n|c|z}, -1.5"},
                    {"0207", "set {z}, 0.5"},
                    {"9b08", "load 6(%r9) down"},
                    {"020c", "push %r10"},
                    {"ffffff81", "call -256"}});
}

TEST_F(MeaningsInCommands, ChooseAliasesAsLlvmDoes) {
  expect_texts("", {{"00000080", "nop"},
                    {"ffff9080", "dec %r9"},
                    {"ffff1080", "add %r1, -1"},
                    {"0001", "nop"},
                    {"f901", "dec %r9"},
                    {"7101", "add %r1, 7"},
                    {"120a", "swap %r2, %r1"},
                    {"820a", "take %r2"}});
}

TEST_F(MeaningsInCommands, GuessNothing) {
  expect_texts("", {{"f309", "odd raw(0x3), raw(0xf)"}, {"530b", "hide %r3, raw(0x5)"}});
  EXPECT_THAT(run("decode", "f309").out,
              HasSubstr("a=3   raw, since decodeSecret has no known meaning\n"
                        "    b=15  0xf, raw, since printSecretly has no known meaning"));
  EXPECT_THAT(run("encodings", "HIDE").out,
              HasSubstr("b: raw, since decodeHidden has no known meaning."));
  EXPECT_EQ(encoded("ODD a=-1 b=2"), "0x2f09");
}

TEST_F(MeaningsInCommands, RefuseBitsThatStandForNothing) {
  expect_texts("", {{"2002", ".byte 0x02, 0x20"},
                    {"0302", ".byte 0x02, 0x03"},
                    {"4003", ".byte 0x03, 0x40"},
                    {"110a", ".byte 0x0a, 0x11"},
                    {"030c", ".byte 0x0c, 0x03"},
                    {"000000ff", ".byte 0xff, 0x00, 0x00, 0x00"}});
  EXPECT_THAT(run("decode", "030c").out, HasSubstr("raw 0x3 is not in High\n  not valid"));
}

TEST_F(MeaningsInCommands, FollowTheFeatures) {
  expect_texts("", {{"000d", "wide 0"}, {"0206", "in clock"}, {"f002", "rep %r9, 16"}});
  expect_texts("--mattr=+dense ",
               {{"000d", "narrow 0"}, {"0206", "in p002"}, {"f002", ".byte 0x02, 0xf0"}});
  expect_texts("--mode DefaultMode ", {{"000d", "narrow 0"}, {"f002", ".byte 0x02, 0xf0"}});
  expect_texts("--cpu big ", {{"000d", "wide 0"}, {"0206", "in clock"}});
  expect_texts("--cpu big --mattr=-wide ", {{"000d", "narrow 0"}, {"0206", "in p002"}});
  EXPECT_THAT(run("decode", "--mattr=+wid 000d").err,
              HasSubstr("no feature 'wid'; did you mean 'wide'?"));
  EXPECT_THAT(run("decode", "--cpu big --mode DefaultMode 000d").err,
              HasSubstr("rules out the feature 'wide'"));
  EXPECT_THAT(encoded("--cpu big NARROW a=1"), HasSubstr("no 'NARROW', which needs not wide"));
}

TEST_F(MeaningsInCommands, RunPostEncoders) {
  EXPECT_EQ(encoded("MOVE a=r1 b=r2"), "0x00002182");
  EXPECT_EQ(encoded("--mattr=+dense MOVE a=r1 b=r2"), "0x21ff0082");
  expect_texts("", {{"00002182", "move %r1, %r2"}, {"21ff 0082", "move %r1, %r2"}});
  EXPECT_EQ(run("decode", "--mattr=+dense --input -", "\xff\x21\x82\x00"sv).out, "move %r1, %r2\n");
  EXPECT_THAT(run("decode", "--input -", "\xff\x21\x82\x00"sv).out, StartsWith(".byte"));
  const json move = encodings("--mattr=+dense MOVE")["instructions"][0];
  EXPECT_EQ(move["opcode_bytes"], "ff 00 82 00");
  EXPECT_EQ(move["before_post_encoder"], false);
}

TEST_F(MeaningsInCommands, ReadAFileOfCode) {
  const std::string code("\x01\x71\x81\xff\xff\xff\x7f\x00\x01\x71\x80\x00\x00"sv);
  const std::string lines =
      "add %r1, 7\ncall -256\n.byte 0x7f, 0x00\nadd %r1, 7\n.byte 0x80, 0x00, 0x00\n";
  folder().write("code", code);
  EXPECT_EQ(run("decode", "--input code").out, lines);
  EXPECT_EQ(run("decode", "--input -", "").out, "");

  const RunResult described = run("decode", "--input code --format json");
  EXPECT_EQ(described.status, 0);
  const json all = json::parse(described.out);
  EXPECT_EQ(all["matches"][0]["text"], "add %r1, 7");
  EXPECT_EQ(all["following"][0]["matches"][0]["fields"][0]["shown"][0]["value"], "-256");
  EXPECT_EQ(all["following"][2]["offset"], 8);

  EXPECT_THAT(run("decode", "--input code -o code").err, HasSubstr("'code'"));
  EXPECT_EQ(folder().read("code"), code);
  EXPECT_THAT(run("decode", "--input -", "\177ELF\2\1").err, HasSubstr("is an ELF file"));
  EXPECT_THAT(run("decode", "--input absent").err, HasSubstr("cannot read 'absent'"));
  EXPECT_THAT(run("decode", "--input code 0001").err, HasSubstr("either BYTES... or --input"));
}

TEST_F(MeaningsInCommands, GiveARepeatedWordTheLineOfItsFirstReading) {
  std::string code;
  std::string words = "--format asm";
  for (unsigned i = 0; i < 600; ++i) {
    const unsigned opcode = i % 5 == 0 ? 0x80 + i % 4 : i % 15;
    const unsigned word = (i % 7 * 0x9e3779b1U) << 8 | opcode;
    const unsigned size = opcode < 0x80 ? 2 : 4;
    for (unsigned byte = 0; byte < size; ++byte) code += static_cast<char>(word >> 8 * byte);
    words += size == 2 ? fmt::format(" {:04x}", word & 0xffff) : fmt::format(" {:08x}", word);
  }
  const std::string typed = run("decode", words).out;
  EXPECT_EQ(std::ranges::count(typed, '\n'), 600);
  EXPECT_EQ(run("decode", "--input -", code).out, typed);
}

TEST_F(MeaningsInCommands, GiveEachDirectiveItsOwnBytes) {
  EXPECT_EQ(run("decode", "--input -", "\xff\1\1\1\xff\1\2\2\xff\1\3\3\xff\1\4\4").out,
            ".byte 0xff, 0x01, 0x01, 0x01\n.byte 0xff, 0x01, 0x02, 0x02\n"
            ".byte 0xff, 0x01, 0x03, 0x03\n.byte 0xff, 0x01, 0x04, 0x04\n");
}

TEST_F(MeaningsInCommands, ShowAFloatingPointNumberAsEncodeTakesIt) {
  EXPECT_THAT(run("decode", "2107").out, HasSubstr("b=2.0  raw 0x2"));
}

TEST_F(MeaningsInCommands, EncodeValuesAndNames) {
  for (const auto& [words, word] : Pairs{{"INC a=r1 b=-8", "0x8101"},
                                         {"REP a=15 b=16", "0xf202"},
                                         {"PUSH a=9", "0x010c"},
                                         {"SKIP a=-15", "0x0504"},
                                         {"MASK a=0xff", "0x0805"},
                                         {"IN a=STATUS", "0x0106"},
                                         {"SET a=1 b=2", "0x2107"},
                                         {"LOAD a=6 a.base=r9", "0x9308"},
                                         {"LOAD a.offset=6 a.base=9 a.way=down", "0x9b08"},
                                         {"--raw LOAD a=0x9b", "0x9b08"},
                                         {"--raw PUSH a=3", "0x030c"}}) {
    EXPECT_EQ(encoded(words), word) << words;
  }
}

TEST_F(MeaningsInCommands, EncodeNothingThatDoesNotFit) {
  for (const auto& [words, message] :
       Pairs{{"INC a=r1 b=8", "8 does not fit 'b', which takes -8 to 7"},
             {"INC a=r1 b=0x10000000000000000", "or any 64 bits"},
             {"REP a=r9 b=3", "takes 1 to 16, but not 3"},
             {"PUSH a=1", "takes registers numbered 8 to 10"},
             {"PUSH a=r1", "takes a register of 'High'"},
             {"SKIP a=4", "takes -381 to 381 in steps of 3"},
             {"CALL a=0x80000000", "takes -2147483648 to 2147483392 in steps of 256"},
             {"MASK a=5", "takes some values from 1 to"},
             {"IN a=stats", "did you mean 'status'?"},
             {"SET a=1 b=3", "it has 0.5, 1.0, 2.0, -1.5"},
             {"LOAD a=6", "needs a value for a.base"},
             {"LOAD a=6 a.offset=6 a.base=r1", "'a.offset' is given twice"},
             {"SWAP a=r1 b=r1", "refuses 'SWAP' with these values together"}}) {
    EXPECT_THAT(encoded(words), HasSubstr(message)) << words;
  }
}

TEST_F(MeaningsInCommands, ChooseEncodingsByFeature) {
  using testing::Contains;
  using testing::Not;
  EXPECT_THAT(chosen("*"), AllOf(Contains("WIDE"), Contains("NARROW"), Not(Contains("TEMPLATE"))));
  EXPECT_THAT(chosen("--cpu big"),
              AllOf(Contains("WIDE"), Contains("INC"), Not(Contains("NARROW"))));
  EXPECT_THAT(chosen("--mattr=+dense [NW]*"), testing::ElementsAre("NARROW"));
  EXPECT_THAT(chosen("TEMPLATE"), testing::ElementsAre("TEMPLATE"));
  EXPECT_THAT(run("encodings", "--mattr=+dense WIDE").err,
              HasSubstr("no 'WIDE', which needs wide"));
}

TEST_F(MeaningsInCommands, AreInTheJsonOfEncodings) {
  const json all = encodings("CALL LOAD NARROW REP --group Same=INC,SWAP,HIDE");
  const json& call = all["instructions"][0];
  EXPECT_EQ(call["operands"][0]["meaning"], json::parse(R"({"min": -2147483648, "max": 2147483392,
      "step": 256, "dense": true, "excluded": [], "names": null,
      "origin": {"ahead": 0, "alignment": 256, "between_pages": true}})"));
  EXPECT_EQ(call["flags"], json({"isCall"}));
  EXPECT_EQ(call["implicit_defs"], json({"R15"}));

  const json& way = all["instructions"][3]["operands"][0]["parts"][2];
  EXPECT_EQ(way["name"], "a.way");
  EXPECT_EQ(way["mask"], "0x0800");
  EXPECT_EQ(all["names"][way["meaning"]["names"].get<std::size_t>()]["entries"][1]["name"], "down");

  const json& narrow = all["instructions"][4];
  EXPECT_EQ(narrow["needs"], "not wide");
  EXPECT_EQ(narrow["features"], json::array());
  EXPECT_EQ(encodings("WIDE")["instructions"][0]["features"], json({"wide"}));
  EXPECT_EQ(narrow["decoder_namespace"], "Narrow");
  EXPECT_EQ(all["instructions"][5]["operands"][1]["meaning"]["excluded"], json({3}));

  ASSERT_EQ(all["groups"][0]["operands"].size(), 1);
  EXPECT_EQ(all["groups"][0]["operands"][0]["name"], "a");
}

}  // namespace
}  // namespace tablewright::test
