// The files that `tablewright codec` writes, and what it refuses.
#include <gmock/gmock.h>

#include <filesystem>

#include "meanings/plover.h"
#include "support/generated_code.h"

namespace tablewright::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class CodecCommand : public Plover {
 protected:
  /// Of a run that must fail and write nothing.
  std::string refusal(const std::string& words) const {
    const RunResult result = run("codec", words + " --out-dir out");
    EXPECT_EQ(result.status, 1);
    EXPECT_FALSE(std::filesystem::exists(folder().path("out")));
    return result.err;
  }
};

TEST_F(CodecCommand, NamesItsFilesAfterTheTarget) {
  ASSERT_EQ(run("codec", "INC").err, "");
  EXPECT_THAT(folder().names(), ElementsAre("plover.c", "plover.h"));
  EXPECT_THAT(folder().read("plover.h"),
              AllOf(HasSubstr("plover_INC,  // a, b"), Not(HasSubstr("plover_ADD"))));
}

TEST_F(CodecCommand, ChoosesAsEncodingsDoes) {
  folder().write("list", "\xef\xbb\xbfIN # one\r\nMAS?\r\n");
  ASSERT_EQ(run("codec", "--list list --where isCall TEMPL* --name p").status, 1);
  ASSERT_EQ(run("codec", "--list list --where isCall --name p").err, "");
  EXPECT_THAT(folder().read("p.h"),
              HasSubstr("p_CALL,  // a\n  p_IN,  // a (Ports)\n  p_MASK,  // a\n  p_OPCODE_COUNT"));
}

TEST_F(CodecCommand, WritesADepfileAndLeavesUnchangedFiles) {
  const std::string words = "INC --name p --out-dir a/b -d rule --write-if-changed";
  ASSERT_EQ(run("codec", words).err, "");
  EXPECT_THAT(folder().read("rule"),
              AllOf(testing::StartsWith("a/b/p.h a/b/p.c:"), HasSubstr("/Plover.td"),
                    HasSubstr("/PloverMeanings.td")));
  const auto time_of = [&](const char* name) {
    return std::filesystem::last_write_time(folder().path(name));
  };
  const auto long_ago = time_of("a/b/p.h") - std::chrono::hours(1);
  std::filesystem::last_write_time(folder().path("a/b/p.h"), long_ago);
  const std::string source = folder().read("a/b/p.c");
  folder().write("a/b/p.c", "stale");
  ASSERT_EQ(run("codec", words).err, "");
  EXPECT_EQ(time_of("a/b/p.h"), long_ago);
  EXPECT_EQ(folder().read("a/b/p.c"), source);
}

TEST_F(CodecCommand, NeverReplacesAnInput) {
  folder().write("p.c", "INC\n");
  EXPECT_THAT(run("codec", "--list p.c --name p").err, HasSubstr("[output-is-input]"));
  EXPECT_THAT(folder().names(), ElementsAre("p.c"));
  EXPECT_EQ(folder().read("p.c"), "INC\n");
}

TEST_F(CodecCommand, RefusesANameThatIsNoIdentifier) {
  for (const char* name : {"9lives", "a-b", "../up", "_a"}) {
    EXPECT_THAT(refusal(std::string("INC --name ") + name), HasSubstr("cannot start a name in C"));
  }
}

TEST_F(CodecCommand, NamesEachUnknownHookAndWhatToWrite) {
  EXPECT_THAT(refusal("*"),
              AllOf(HasSubstr("Plover.td:"), HasSubstr("'$a' of 'ODD'"),
                    HasSubstr("Reads<[\"decodeSecret\"]"), HasSubstr("'$b' of 'HIDE'"),
                    HasSubstr("InstructionDecoder<[\"decodeHidden\"]>"),
                    HasSubstr("/PloverMeanings.td'"), HasSubstr("[unknown-meaning]")));
  use_meanings("def : Reads<[\"decodeSecret\"]>;");
  EXPECT_THAT(refusal("ODD"), HasSubstr("Prints<[\"printSecretly\"]"));
}

TEST_F(CodecCommand, RefusesPartsThatOverlap) {
  use_meanings(R"(def : Packs<["mask"], [Part<"low", 3, 0>, Part<"high", 7, 2>]>;)");
  EXPECT_THAT(refusal("MASK"), HasSubstr("'$a' of 'MASK' has parts that overlap"));
}

TEST(CodecAdvice, AVendorsHookCanBeDescribedAsItSays) {
  const TempFolder folder;
  const auto run = [&] {
    return folder.run(tablewright_program(),
                      {"codec", "Vendor.td", "--mattr=+64bit", "-I", llvm_include_folder(), "-I",
                       project_root() + "/tests/codec/inputs"});
  };
  folder.write("Vendor.td", R"(include "RISCV.td"
def lanes : Operand<i64> { let DecoderMethod = "decodeLanes"; }
def SPLAT : ThreeOperands<0x0b, lanes> { bits<12> last; let Inst{31...20} = last; })");
  const std::string start = "include \"tablewright/meanings/RISCV.td\"\n";
  const std::string record = "def : Reads<[\"decodeLanes\"], [Signed<12>, Scale<4>]>;\n";
  EXPECT_THAT(run().err,
              AllOf(HasSubstr("a new RISCVMeanings.td"), HasSubstr(start), HasSubstr(record)));
  folder.write("RISCVMeanings.td", start + record);
  EXPECT_EQ(run().err, "");
  EXPECT_THAT(folder.read("riscv.h"),
              HasSubstr("riscv_encode_SPLAT(riscv_GPR rd, riscv_GPR rs1, int64_t last)"));
}

TEST(CodecAdvice, AMissingFileOfMeaningsIsOneError) {
  const TempFolder folder;
  folder.write("Root.td", "include \"" + plover_folder() + "/Plover.td\"\n");
  const std::string errors =
      folder.run(tablewright_program(), {"codec", "Root.td", "-I", llvm_include_folder()}).err;
  EXPECT_THAT(errors, HasSubstr("write PloverMeanings.td beside the root file"));
  EXPECT_EQ(errors.find("error:"), errors.rfind("error:"));
}

TEST_F(CodecCommand, AsksForFeaturesThatAMeaningDependsOn) {
  use_meanings(R"(def : Meaning<["count"]> { let DependsOn = "wide"; })");
  EXPECT_THAT(refusal("REP"), HasSubstr("depends on the feature 'wide'; give --mattr or --cpu"));
  EXPECT_EQ(run("codec", "REP --cpu big").err, "");
}

TEST_F(CodecCommand, AsksForFeaturesThatAnEncodingDependsOn) {
  use_meanings("def : Machine;");
  EXPECT_THAT(refusal("MOVE"), HasSubstr("[open-encoding]"));
}

TEST_F(CodecCommand, RefusesWhatIsNeverDecoded) {
  EXPECT_THAT(refusal("TEMPLATE"), HasSubstr("[not-decoded]"));
}

TEST_F(CodecCommand, LocatesAFaultInABehaviour) {
  use_meanings(R"(def : Behaviour<["INC"]> { let Uses = [Unnamed<"R99">]; })");
  EXPECT_THAT(refusal("INC"),
              AllOf(HasSubstr("PloverMeanings.td:2:"), HasSubstr("no register 'R99'")));
}

TEST(CodecLimits, AnInstructionHasAtMostEightBytes) {
  const TempFolder folder;
  folder.write("Long.td", R"(include "Wren.td"
def LONG : Instruction {
  bits<80> Inst = 0x77;
  let Size = 10;
  let OutOperandList = (outs);
  let InOperandList = (ins);
})");
  const std::string wren = std::filesystem::path(wren_description()).parent_path();
  EXPECT_THAT(folder
                  .run(tablewright_program(),
                       {"codec", "Long.td", "ADD", "-I", wren, "-I", llvm_include_folder()})
                  .err,
              HasSubstr("Long.td:2:5: error: 'LONG' has 10 bytes, and a codec is for machines"));
}

}  // namespace
}  // namespace tablewright::test
