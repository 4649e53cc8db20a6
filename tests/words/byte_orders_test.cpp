// The bytes that the commands give: of stand-ins for LLVM's targets, of descriptions that state an
// order or have none, and of the real targets beside those of LLVM's assembler.
#include <absl/strings/str_split.h>
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <fstream>
#include <map>
#include <regex>
#include <sstream>

#include "explore/words/reading.h"
#include "model/instructions/instruction.h"
#include "support/places.h"
#include "support/run.h"
#include "support/word_samples.h"

namespace tablewright::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::vector<std::string> words_in(const std::string& text) {
  return absl::StrSplit(text, ' ', absl::SkipEmpty());
}

std::string stand_in(std::string_view definitions) {
  return fmt::format("include \"stand_ins.td\"\n{}\n", definitions);
}

std::string inputs_folder() { return project_root() + "/tests/words/inputs"; }

/// The bytes of "NAME FIELD=VALUE...", as in "0f 21". They must decode to the same word.
std::string encoded_bytes(const LoadedTarget& loaded, const std::string& request,
                          std::optional<Endian> endian) {
  const std::vector<std::string> words = words_in(request);
  const Reading made =
      encode_raw(loaded.target, words.front(), std::span(words).subspan(1), endian);
  const std::vector<DecoderEntry const*> entries = loaded.entries();
  const auto is_it = [&](const auto& it) { return it.instruction->name == words.front(); };
  if (std::ranges::any_of(entries, [&](const DecoderEntry* it) { return is_it(*it); })) {
    const std::vector<Reading> found = first_readings(loaded.target, {bytes_text(made)}, endian);
    const auto same = std::ranges::find_if(found, is_it);
    EXPECT_TRUE(same != found.end() && same->word == made.word) << request;
  }
  return fmt::format("{:02x}", fmt::join(made.order.to_bytes(made.word), " "));
}

struct Stored {
  const char* target;
  const char* request;
  /// Empty where that order is refused.
  std::string_view little;
  std::string_view big;
  /// Which of them it has if none is chosen.
  Endian usual = Endian::kLittle;
};

constexpr auto kStored = std::to_array<Stored>({
    {"BPF", "ADD_rr dst=r1 src=r2", "0f 21 00 00 00 00 00 00", "0f 12 00 00 00 00 00 00"},
    {"BPF", "Eight", "01 02 04 03 08 07 06 05", "01 20 03 04 05 06 07 08"},
    {"BPF", "LD_imm64 dst=r1 imm=0x1122334455667788",
     "18 01 00 00 88 77 66 55 00 00 00 00 44 33 22 11",
     "18 10 00 00 55 66 77 88 00 00 00 00 11 22 33 44"},
    {"ARC", "MAX_rrlimm A=r0 B=r2 LImm=4000", "08 22 80 0f 00 00 a0 0f", ""},
    {"ARC", "Six", "06 05 02 01 04 03", ""},
    {"ARC", "Four", "02 01 04 03", ""},
    {"AArch64", "Four", "04 03 02 01", "04 03 02 01"},
    {"RISCV", "Two", "02 01", "02 01"},
    {"RISCV", "Four", "04 03 02 01", "04 03 02 01"},
    {"RISCV", "Six", "06 05 04 03 02 01", "06 05 04 03 02 01"},
    {"ARM", "Four", "04 03 02 01", "01 02 03 04"},
    {"ARM", "InThumb", "12 11 14 13", "11 12 13 14"},
    {"AVR", "Four", "02 01 04 03", ""},
    {"AMDGPU", "Image vaddr0=v1 vaddr1=v1 vaddr2=7", "01 01 00 f0 01 07 00 00", ""},
    {"Hexagon", "Packed", "00 c0 00 7f", ""},
    {"Xtensa", "Three", "03 02 01", ""},
    {"M68k", "Six", "", "05 06 03 04 01 02", Endian::kBig},
    {"Mips", "Micro", "22 21 24 23", "21 22 23 24", Endian::kBig},
    {"PPC", "Eight", "04 03 02 01 08 07 06 05", "01 02 03 04 05 06 07 08", Endian::kBig},
    {"SystemZ", "Six", "", "01 02 03 04 05 06", Endian::kBig},
});

void expect_stored(const std::string& definitions, const Stored& stored) {
  SCOPED_TRACE(definitions + stored.request);
  const TempFolder folder;
  folder.write("root.td", stand_in(definitions));
  const LoadedTarget loaded("root.td", {folder.path(), inputs_folder()});
  for (const Endian endian : {Endian::kLittle, Endian::kBig}) {
    const std::string_view expected = endian == Endian::kBig ? stored.big : stored.little;
    if (expected.empty()) {
      EXPECT_EQ(failure_code([&] { encoded_bytes(loaded, stored.request, endian); }),
                "unknown-byte-order");
      continue;
    }
    EXPECT_EQ(encoded_bytes(loaded, stored.request, endian), expected);
    if (endian == stored.usual) {
      EXPECT_EQ(encoded_bytes(loaded, stored.request, std::nullopt), expected);
    }
  }
}

TEST(StoredBytes, OfLlvmsTargetsAreKnownByName) {
  for (const Stored& it : kStored) expect_stored(fmt::format("def {} : Machine;", it.target), it);
}

TEST(StoredBytes, AreAsTheDescriptionStates) {
  // Here the first member is the body of the target.
  for (
      const Stored& it : std::to_array<Stored>({
          {R"(string InstEndian = "big";)", "Four", "04 03 02 01", "01 02 03 04", Endian::kBig},
          {R"(string InstEndian = "always big";)", "Two", "01 02", "01 02"},
          {R"(string InstEndian = "little"; list<string> InstLayouts = ["7-0 23-8 ..."];)", "Three",
           "03 02 01", "03 01 02"},
          {R"(string InstEndian = "little"; list<string> InstLayouts = ["15-0 ...", "31-16 15-0"];)",
           "Four", "02 01 04 03", "01 02 03 04"},
          {R"(string InstEndian = "little"; list<string> InstLayoutsIfBig = ["3-0,7-4"];)", "One",
           "01", "10"},
      })) {
    expect_stored(fmt::format("def Own : Machine {{ {} }}", it.target), it);
  }
  expect_stored(R"(def BPF : Machine { string InstEndian = "big"; list<string> InstLayouts = []; }
                   def Own : Op<2> { bits<16> Inst = 0x0506; list<string> InstLayouts = ["7-0 15-8"]; })",
                {"", "Own", "06 05", "06 05"});
}

class OrderInCommands : public testing::Test {
 protected:
  /// `command` is without its file.
  RunResult run(std::string_view target, const std::string& command) const {
    std::vector<std::string> arguments = words_in(command);
    arguments.insert(arguments.begin() + 1, {folder_.write("root.td", stand_in(target)), "-I",
                                             inputs_folder(), "-I", llvm_include_folder()});
    return folder_.run(tablewright_program(), arguments);
  }

 private:
  TempFolder folder_;
};

TEST_F(OrderInCommands, IsTheSameInEach) {
  const char* bpf = "def BPF : Machine;";
  EXPECT_THAT(run(bpf, "encode ADD_rr dst=r1 src=r2 --endian big").out,
              HasSubstr("bytes [0x0f,0x12,0x00,"));
  EXPECT_THAT(run(bpf, "decode 0f 12 00 00 00 00 00 00 --endian big").out, HasSubstr("dst=1"));
  const std::string bytes = "01 20 03 04 05 06 07 08";
  for (const char* command :
       {"show Eight", "show Eight --format json", "encodings Eight --format json",
        "encodings Eight", "encodings Eight --format c", "encodings Eight --format rust"}) {
    EXPECT_THAT(run(bpf, fmt::format("{} --endian big", command)).out, HasSubstr(bytes)) << command;
  }
  const std::string json =
      run("def RISCV : Machine;", "encodings Two --format json --endian big").out;
  EXPECT_THAT(json, HasSubstr(R"("endian": "little")"));
  EXPECT_THAT(json, HasSubstr(R"("opcode_bytes": "02 01")"));
}

TEST_F(OrderInCommands, IsAskedForOnlyWhereItMatters) {
  const char* own = "def Own : Machine;";
  for (const char* command : {"encode Two", "decode 02 01", "decode 0102 --format json",
                              "encodings One Two --format json"}) {
    const RunResult result = run(own, command);
    EXPECT_EQ(result.status, 1) << command;
    EXPECT_THAT(result.err, HasSubstr("root.td:2:5: error: the byte order of 'Own' is unknown"));
  }
  for (const char* command : {"encode One", "decode 01", "decode 0102", "show Two", "encodings Two",
                              "encodings Two --format c", "encodings Two --format rust",
                              "encodings One --format json", "encodings --group G=Four,Micro"}) {
    const RunResult result = run(own, command);
    EXPECT_EQ(result.status, 0) << command << result.err;
    EXPECT_THAT(result.out, Not(testing::ContainsRegex("0[12][ ,](0x)?0[12]"))) << command;
  }
}

TEST_F(OrderInCommands, MustBeStatedWell) {
  for (const auto& [body, message] : std::to_array<std::pair<const char*, const char*>>({
           {R"(string InstEndian = "middle";)", "not \"middle\""},
           {R"(list<string> InstLayouts = [""];)", "has no bits"},
           {R"(list<string> InstLayouts = ["0-15"];)", "from high to low"},
           {R"(list<string> InstLayouts = ["99999-0"];)", "from high to low"},
           {R"(list<string> InstLayouts = ["15-4 3-0"];)", "not whole bytes"},
           {R"(list<string> InstLayouts = ["15-0 7-0"];)", "each bit of the word once"},
           {R"(list<string> InstLayouts = ["31-16"];)", "each bit of the word once"},
           {R"(list<string> InstLayouts = ["15-0", "7-0 15-8"];)", "two layouts of 16 bits"},
       })) {
    const RunResult result = run(fmt::format("def Own : Machine {{ {} }}", body), "encode One");
    EXPECT_EQ(result.status, 1) << body;
    EXPECT_THAT(result.err, testing::AllOf(HasSubstr("root.td:2:"), HasSubstr(message)));
  }
}

std::string contents_of(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

/// The first list of bytes, such as "0x01,0x20" or "0x01 0x20", that follows `mark`.
std::string bytes_after(const std::string& text, const std::string& mark) {
  const std::size_t start = text.find(mark);
  const std::string rest = start == std::string::npos ? "" : text.substr(start + mark.size(), 400);
  std::smatch list;
  if (!std::regex_search(rest, list, std::regex("0x[0-9a-f]{2}\\b([ ,]0x[0-9a-f]{2})*"))) {
    return "no bytes in " + text.substr(0, 400);
  }
  return std::regex_replace(std::regex_replace(list.str(), std::regex("0x"), ""), std::regex(","),
                            " ");
}

/// `witness` is llvm-mc's options, or a file under LLVM's test/MC.
std::string llvms_bytes(const std::string& witness, const std::string& assembly) {
  if (!witness.starts_with('-')) {
    return bytes_after(contents_of(llvm_checkout() + "/test/MC/" + witness), assembly);
  }
  const RunResult run =
      TempFolder().run("llvm-mc-22", words_in(witness + " -show-encoding"), assembly + "\n");
  return bytes_after(run.out + run.err, "encoding: ");
}

TEST(StoredBytes, OfTheRealTargetsAreLlvms) {
  if (llvm_checkout().empty()) GTEST_SKIP() << "LLVM_CHECKOUT is not set";
  if (TempFolder().run("sh", {"-c", "command -v llvm-mc-22"}).status != 0) {
    GTEST_SKIP() << "llvm-mc-22 is not installed";
  }
  using Cells = std::vector<std::string>;
  std::map<std::string, std::vector<Cells>> by_description;
  const Cells lines =
      absl::StrSplit(contents_of(inputs_folder() + "/real_bytes.txt"), '\n', absl::SkipEmpty());
  for (const std::string& line : lines) {
    if (line.starts_with('#')) continue;
    const Cells cells = absl::StrSplit(line, " | ");
    ASSERT_EQ(cells.size(), 5U) << line;
    by_description[cells[0]].push_back(cells);
  }
  ASSERT_FALSE(by_description.empty());
  for (const auto& [path, rows] : by_description) {
    const LoadedTarget loaded = LoadedTarget::from_checkout(path);
    for (const Cells& row : rows) {
      const Endian endian = row[1] == "big" ? Endian::kBig : Endian::kLittle;
      EXPECT_EQ(encoded_bytes(loaded, row[4], endian), llvms_bytes(row[2], row[3]))
          << fmt::format("{}", fmt::join(row, " | "));
    }
  }
}

}  // namespace
}  // namespace tablewright::test
