// Finding a file of meanings, which record of it counts, and faults in it.
#include <gmock/gmock.h>

#include "base/system/files.h"
#include "meanings/plover.h"

namespace tablewright::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class FileOfMeanings : public Plover {
 protected:
  RunResult decode_with(const std::string& meanings, const std::string& words) {
    use_meanings(meanings);
    return run("decode", "--format asm " + words);
  }
};

TEST_F(FileOfMeanings, GivesAnOperandItsMostSpecificRecord) {
  const std::string by_class = "def : Reads<[\"Hooked\"], [Bias<100>]>;\n";
  const std::string by_hook = "def : Reads<[\"decodeSecret\"], [Bias<200>]>;\n";
  const std::string by_type = "def : Reads<[\"secret\"], [Bias<300>]>;\n";
  const std::string by_use = "def : Reads<[\"ODD.a\"], [Bias<400>]>;\n";
  EXPECT_THAT(decode_with(by_class, "0109").out, HasSubstr("odd 101,"));
  EXPECT_THAT(decode_with(by_hook + by_class, "0109").out, HasSubstr("odd 201,"));
  EXPECT_THAT(decode_with(by_type + by_hook, "0109").out, HasSubstr("odd 301,"));
  EXPECT_THAT(decode_with(by_use + by_type, "0109").out, HasSubstr("odd 401,"));
  EXPECT_EQ(decode_with("def : Reads<[\"decodeSize\"]>;", "5003").out, "fill %r0:%r1/2, 5\n");
}

TEST_F(FileOfMeanings, HasItsFaultsLocated) {
  const std::initializer_list<std::pair<std::string, std::string>> faults{
      {"(add $y, 1)", "uses '$y', but the variables here are $x"},
      {"(sext $x)", "gives 'sext' too few operands: it takes 2"},
      {"(not $x, $x)", "gives 'not' too many operands"},
      {"(sext $x, $x)", "has $x where a constant from 1 to 64 is wanted"},
      {"(slice $x, 3, 4)", "has 4 where a constant from 0 to 3 is wanted"},
      {"(div $x, 0)", "divides by zero"},
      {"(add $x, \"one\")", "has \"one\" where a number is wanted"},
      {"(text $x)", "where a number is wanted"},
      {"(count $x)", "has '$x' where a register is wanted"},
      {"(known PC, $x)", "has PC where a table of names is wanted"},
      {"(has 1)", "has 1 where a string is wanted"}};
  for (const auto& [dag, message] : faults) {
    const RunResult result =
        decode_with("def : Reads<[\"secret\"], [Step<" + dag + ", (add $x)>]>;", "0109");
    EXPECT_EQ(result.status, 1) << dag;
    EXPECT_THAT(result.err, AllOf(HasSubstr("PloverMeanings.td:2:"), HasSubstr(message)));
  }
}

TEST_F(FileOfMeanings, MustSuitTheDescription) {
  const std::initializer_list<std::pair<std::string, std::string>> faults{
      {R"(def : Packs<["secret"], [Part<"p", 1, 2>]>;)", "a part needs 63 >= high >= low >= 0"},
      {R"(def : Packs<["secret"], [Part<"p", 1, 0, register_class = "FPR">]>;)",
       "no register class 'FPR'"},
      {R"(def : Reads<["secret"]> { let From = Origin<0, 3>; })", "must be a power of two"},
      {R"(def : Meaning<["encodeSaved"]> { let Registers = RegisterTable<["X"]>; })",
       "no register 'X'"},
      {R"(def : Prints<["saved"], (is $value, "X")>;)", "'X', which is no register"},
      {R"(def : PostEncoder<["densify"]> { let Inst{0} = Word{40}; })",
       "outside a word of 32 bits"},
      {R"(def : PostEncoder<["densify"]> { let Layout = "15-0"; })", "does not suit the 4 bytes"},
      {R"(def : Reads<["secret"], [Step<(add $x), ?>]>;)", "needs a 'Backward'"},
      {R"(def : Prints<["saved"], (name $value, "Other")>;)",
       "'Other', which is no RegAltNameIndex"},
      {R"(def : Reads<["secret"], [Sined<4>]>;)", "did you mean 'Signed'?"}};
  for (const auto& [text, message] : faults) {
    EXPECT_THAT(decode_with(text, "0109 0002").err,
                AllOf(HasSubstr("PloverMeanings.td:2:"), HasSubstr(message)));
  }
}

TEST_F(FileOfMeanings, HasAFaultInItsTextReportedByEachCommand) {
  use_meanings(R"(def : Prints<["count"], (text $valeu)>;)");
  EXPECT_THAT(run("decode", "0002").err, HasSubstr("uses '$valeu'"));
  EXPECT_THAT(run("encode", "REP a=r9 b=1").err, HasSubstr("uses '$valeu'"));
}

TEST_F(FileOfMeanings, MayLeaveAnOperandRawUntilAFeatureIsSettled) {
  use_meanings(R"(def : Reads<["secret"], [Step<(shl $x, (has "wide")), (shr $x, (has "wide"))>]> {
                    let DependsOn = "wide";
                  })");
  EXPECT_THAT(run("decode", "0309").out,
              HasSubstr("a=3  raw, until --mattr or --mode settles wide"));
  EXPECT_THAT(run("decode", "--mode Wide 0309").out, HasSubstr("a=6"));
}

TEST_F(FileOfMeanings, MayGiveAPartAValueOnlySometimes) {
  use_meanings(R"(def Count : Part<"count", 2, 0> { let AppliesIf = (all $counts); }
                  def : Packs<["secret"], [Count, Part<"counts", 3, 3>]>;)");
  EXPECT_THAT(run("encode", "ODD a=5 a.counts=1 b=0").out, HasSubstr("word 0x0d09"));
  EXPECT_THAT(run("encode", "ODD a=5 a.counts=0 b=0").err,
              HasSubstr("'a' cannot be 5 beside the other values"));
  EXPECT_THAT(run("decode", "0509").out, HasSubstr("has no value in raw 0x5"));
}

TEST_F(FileOfMeanings, IsWhatMakesARegisterOutsideItsClassInvalid) {
  const std::string alone = folder().write("Plover.td", read_file(plover_folder() + "/Plover.td"));
  const auto answer = [&](const std::string& command, std::vector<std::string> words) {
    words.insert(words.begin(), {command, alone, "-I", llvm_include_folder()});
    return folder().run(tablewright_program(), words).out;
  };
  EXPECT_EQ(answer("decode", {"--format=asm", "020c", "030c"}), "push r10\npush raw(0x3)\n");
  EXPECT_THAT(answer("encode", {"PUSH", "a=3"}), HasSubstr("a=3  not in High"));
}

TEST_F(FileOfMeanings, CannotAskForEndlessWork) {
  const std::string squares = "!listsplat(Step<(mul $x, $x), (add $x)>, 60)";
  EXPECT_THAT(decode_with("def : Reads<[\"secret\"], " + squares + ">;", "0109").err,
              HasSubstr("more than 20000 operators [too-large]"));
}

TEST_F(FileOfMeanings, IsAnInputOfTheJob) {
  use_meanings("");
  const std::string before = folder().read("PloverMeanings.td");
  EXPECT_EQ(run("encodings", "INC -o PloverMeanings.td").status, 1);
  EXPECT_EQ(folder().read("PloverMeanings.td"), before);

  const auto depfile_of = [&](const std::string& action) {
    folder().run_tblgen({action, "Root.td", "-I", plover_folder(), "-I", llvm_include_folder(),
                         "-instructions=INC", "-o", "out", "-d", "out.d"});
    return folder().read("out.d");
  };
  EXPECT_THAT(depfile_of("-gen-instr-encodings"), HasSubstr(" PloverMeanings.td"));
  EXPECT_THAT(depfile_of("-null-backend"), testing::Not(HasSubstr("Meanings.td")));
}

}  // namespace
}  // namespace tablewright::test
