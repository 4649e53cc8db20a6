// A generated library reads code as `decode` does, and keeps its header's promises. For LLVM's
// targets, meanings/shipped_test.cpp does the same.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <array>
#include <random>

#include "codec/whole_plover.h"
#include "support/codec_library.h"
#include "support/generated_code.h"
#include "support/text.h"

namespace tablewright::test {
namespace {

using testing::HasSubstr;

std::string random_code(std::mt19937& random, std::size_t size) {
  std::string code(size, '\0');
  for (char& byte : code) byte = static_cast<char>(random());
  return code;
}

/// Each pair of bytes, at the start of four.
std::string every_start() {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  std::string code;
  for (unsigned start = 0; start <= UINT16_MAX; ++start) {
    code += {static_cast<char>(start), static_cast<char>(start >> 8)};
    code += random() % 2 == 0 ? std::string(2, '\0') : random_code(random, 2);
  }
  return code;
}

void expect_sound(const CodecLibrary& library, const std::string& code, const char* random_words) {
  EXPECT_EQ(first_difference(library.decode(code), library.disassemble(code)), "");
  const RunResult exercised = library.run("tests/codec/inputs/exercise.c", {random_words});
  EXPECT_EQ(exercised.status, 0) << exercised.err;
  EXPECT_THAT(exercised.out, testing::Not(testing::StartsWith("0 valid")));
}

TEST(CodecAgreement, Wren) {
  expect_sound(CodecLibrary(wren_description()), every_start(), "200000");
}

class CodecOfPlover : public testing::TestWithParam<std::vector<std::string>> {};

TEST_P(CodecOfPlover, AgreesWithDecode) {
  const TempFolder folder;
  expect_sound(CodecLibrary(write_whole_plover(folder), GetParam()), every_start() + "\x81",
               "20000");
}

INSTANTIATE_TEST_SUITE_P(
    , CodecOfPlover,
    testing::Values(std::vector<std::string>{}, std::vector<std::string>{"--mattr=+timer,+dense"},
                    std::vector<std::string>{"--mattr=+dense", "--endian=big"}));

/// A machine whose instructions overlap in every way that a decoder has a rule for.
class Tangle {
 public:
  explicit Tangle(unsigned seed) : random_(seed) {
    const bool is_big = seed % 2 == 0;
    description_ = fmt::format(kStart, is_big ? "big" : "little");
    for (unsigned i = 0; i < kCount; ++i) add_instruction(i, is_big, seed % 3 == 0);
    meanings_ = fmt::format(kMeanings, seed % 4 < 2, seed % 3 == 1 ? R"("B", "")" : R"("*")");
  }

  std::string write(const TempFolder& folder) const {
    folder.write("TangleMeanings.td", meanings_);
    return folder.write("Tangle.td", description_);
  }

 private:
  static constexpr unsigned kCount = 48;
  static constexpr std::string_view kStart = R"(include "llvm/Target/Target.td"
def Info : InstrInfo;
def Tangle : Target {{ let InstructionSet = Info; string InstEndian = "{}"; }}
foreach i = 0...7 in def R # i : Register<"r" # i> {{ let HWEncoding = i; }}
def All : RegisterClass<"T", [i16], 16, (sequence "R%u", 0, 7)>;
def Few : RegisterClass<"T", [i16], 16, (add R1, R2, R5, R6, R7)>;
def plain : Operand<i32>;
foreach name = ["odd", "signed", "scaled"] in
  def name : Operand<i32> {{ let DecoderMethod = name; }}
)";
  static constexpr std::string_view kMeanings = R"(include "tablewright/Meanings.td"
def : Machine {{ let TriesEveryEntry = {}; let Namespaces = [{}]; }}
def : Prints<["printOperand"], (text $value)>;
def : Reads<["odd"], [Except<[2, 4]>]>;
def : Reads<["signed"], [Signed<3>, Scale<4>, Bias<-1>]>;
def : Reads<["scaled"], [Scale<8>, Bias<1>]>;
)";

  unsigned below(unsigned limit) { return random_() % limit; }

  /// Most of its fixed bits are in the first byte, so that random code meets it.
  void add_instruction(unsigned number, bool is_big, bool may_be_long) {
    constexpr std::array kTypes{"All", "Few", "plain", "odd", "signed", "scaled"};
    const unsigned size = std::array{1U, 2U, 2U, 2U, 3U, 4U, 6U, 8U}[below(may_be_long ? 8 : 6)];
    std::vector<std::string> bits(8 * size, "?");
    const unsigned first_byte = is_big ? 8 * size - 8 : 0;
    std::uint64_t soft_fail = 0;
    for (unsigned i = 5 + below(6); i-- > 0;) {
      const unsigned place = i % 4 == 3 ? below(8 * size) : first_byte + below(8);
      bits[place] = std::to_string(below(2));
      if (below(12) == 0) soft_fail |= std::uint64_t{1} << place;
    }
    std::vector<std::string> operands;
    for (const char* name : {"a", "b"}) {
      if (std::ranges::count(bits, "?") < 4) break;
      operands.push_back(fmt::format("{}:${}", kTypes[below(kTypes.size())], name));
      // A fourth bit repeats the first.
      unsigned place = below(8 * size);
      for (unsigned bit = 0, count = below(8) == 0 ? 4 : 3; bit < count; ++bit) {
        while (bits[place] != "?") place = (place + 1) % bits.size();
        bits[place] = fmt::format("{}{{{}}}", name, bit % 3);
      }
    }
    std::ranges::reverse(bits);
    const bool is_complete = below(2) == 0;
    description_ += fmt::format(
        "def I{0} : Instruction {{ bits<3> a; bits<3> b; bits<{1}> Inst = {{{2}}};\n"
        "  bits<{1}> SoftFail = {3:#x}; let Size = {4};\n"
        "  let OutOperandList = (outs); let InOperandList = (ins {5}); let AsmString = "
        "\"i{0}{6}\";\n"
        "  let DecoderNamespace = \"{7}\"; let hasCompleteDecoder = {8}; }}\n",
        number, 8 * size, fmt::join(bits, ", "), soft_fail, size, fmt::join(operands, ", "),
        std::array{"", " $a", " $a, $b"}[operands.size()], std::array{"", "A", "B"}[below(3)],
        is_complete);
  }

  std::mt19937 random_;
  std::string description_;
  std::string meanings_;
};

class CodecOfTangle : public testing::TestWithParam<unsigned> {};

TEST_P(CodecOfTangle, ChoosesAsDecodeDoes) {
  const TempFolder folder;
  const std::string root = Tangle(GetParam()).write(folder);
  std::mt19937 random(GetParam());
  const std::string code = random_code(random, 300'000);
  const CodecLibrary whole(root);
  const std::string lines = whole.decode(code);
  EXPECT_THAT(lines, HasSubstr("\ni1"));
  EXPECT_EQ(first_difference(lines, whole.disassemble(code)), "");

  // The others' words are unknown, and have their lengths.
  const std::string some = CodecLibrary(root, {}, {"I1*"}).disassemble(code);
  const std::vector<std::string_view> wanted = lines_of(lines);
  const std::vector<std::string_view> got = lines_of(some);
  ASSERT_EQ(got.size(), wanted.size());
  for (std::size_t i = 0; i < got.size(); ++i) {
    ASSERT_TRUE(wanted[i].starts_with("i1") ? got[i] == wanted[i] : got[i].starts_with(".byte"))
        << got[i] << " for " << wanted[i];
  }
}

INSTANTIATE_TEST_SUITE_P(, CodecOfTangle, testing::Range(1U, 7U));

}  // namespace
}  // namespace tablewright::test
