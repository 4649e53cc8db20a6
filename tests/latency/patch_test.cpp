// Each patch is applied by Git, and read by llvm-tblgen where that is installed.
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
#include <gmock/gmock.h>

#include <random>
#include <set>

#include "base/name_trie.h"
#include "latency/patch/spelling.h"
#include "latency/saved_results.h"

namespace tablewright::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Patch : public SavedResults {
 protected:
  /// The lines that the patch for these rows removes and adds, without comments and empty ones.
  std::vector<std::string> changes_for(const SavedRows& rows, std::vector<std::string> opcodes = {},
                                       const std::string& root = "tuned.td") {
    save(rows);
    opcodes.insert(opcodes.begin(), {"r.json", root, "--patch=p.diff"});
    const RunResult made = report(opcodes);
    EXPECT_EQ(made.status, 0) << made.err;
    remarks_ = made.err;
    std::vector<std::string> changes;
    if (folder_.read("p.diff").empty()) return changes;
    for (const std::string& line :
         std::vector<std::string>(absl::StrSplit(folder_.read("p.diff"), '\n'))) {
      const bool is_change =
          line.size() > 1 && (line[0] == '-' || line[0] == '+') && line[1] != line[0];
      if (is_change && line[1] != '/') changes.push_back(line);
    }
    const RunResult applied = folder_.run("git", {"apply", "p.diff"});
    EXPECT_EQ(applied.status, 0) << applied.err;
    if (!reference_program().empty()) {
      const RunResult read =
          folder_.run(reference_program(), {"-gen-subtarget", "-I", llvm_include_folder(), root});
      EXPECT_EQ(read.status, 0) << read.err;
    }
    return changes;
  }

  std::size_t disagreements() const {
    std::size_t count = 0;
    for (const auto& row : rows_of({"r.json", "tuned.td", "--cpu=swift"})) {
      for (const char* key : {"verdict", "throughput_verdict"}) {
        count += row.value(key, "") == "slower" || row.value(key, "") == "faster";
      }
    }
    return count;
  }

  std::string remarks_;
};

TEST_F(Patch, ASharedWriteChangesWithItsLoadFormWhereAllUsersAgree) {
  EXPECT_THAT(changes_for({measured_row("AESIMCrr", 6), measured_row("VAESIMCrr", 6.02)}),
              ElementsAre("-  let Latency = 8;", "+  let Latency = 6;",
                          "-  let Latency = !add(Model.LoadLatency, 8);",
                          "+  let Latency = !add(Model.LoadLatency, 6);"));
  EXPECT_THAT(folder_.read("p.diff"), HasSubstr("which share the model: swifter.\n"));
  EXPECT_EQ(disagreements(), 0);
}

TEST_F(Patch, APairTakesItsNumbersAsArguments) {
  EXPECT_THAT(changes_for({with_throughput(measured_row("MULPSrr", 3), 1),
                           with_throughput(measured_row("MULPSrm", 3), 1)}),
              ElementsAre("-defm : Pair<WriteMul, [SwPort01], 5>; // Products.",
                          "+defm : Pair<WriteMul, [SwPort01], 3, [2]>; // Products."));
  EXPECT_EQ(disagreements(), 0);
}

TEST_F(Patch, AThroughputThatNeedsMoreUnitsGetsTheOnlyGroupThatHasThem) {
  EXPECT_THAT(changes_for({with_throughput(measured_row("MULXr", 3, "$a -> $low"), 0.5)}),
              ElementsAre("-defm : Pair<WriteWide, [SwPort1], 3>;",
                          "+defm : Pair<WriteWide, [SwPort01], 3>;"));
}

TEST_F(Patch, ARegisterFormThatHasOnlyABoundFollowsItsLoadForm) {
  EXPECT_THAT(changes_for({measured_row("CVTSD2SIrm", 11, "$m.2 -> $d"),
                           bound_row("CVTSD2SIrr", 9, "$a -> $d", "MOVDI2PDIrr")}),
              ElementsAre("-defm : Pair<WriteConvert, [SwPort0], 2>; // Conversions.",
                          "+defm : Pair<WriteConvert, [SwPort0], 5>; // Conversions."));
}

TEST_F(Patch, AndSoDoesOneThatWouldHave) {
  EXPECT_THAT(changes_for({measured_row("CVTSD2SIrm", 11, "$m.2 -> $d")}, {"CVTSD2SIrm"}),
              testing::Contains("+defm : Pair<WriteConvert, [SwPort0], 5>; // Conversions."));
}

TEST_F(Patch, APairWhoseFormsPartIsWrittenOut) {
  EXPECT_THAT(
      changes_for({measured_row("CVTSD2SIrm", 11, "$m.2 -> $d"),
                   bound_row("CVTSD2SIrr", 3, "$a -> $d", "MOVDI2PDIrr")}),
      ElementsAre("-defm : Pair<WriteConvert, [SwPort0], 2>; // Conversions.",
                  "+def : WriteRes<WriteConvert, [SwPort0]> { let Latency = 2; } // Conversions.",
                  "+def : WriteRes<WriteConvertLd, [SwLoad, SwPort0]> { let Latency = 11; }"));
}

TEST_F(Patch, AUserThatAgreesIsFlaggedOrIsUnmeasuredKeepsTheWrite) {
  for (const nlohmann::json& third :
       {measured_row("ROUNDr", 3), flagged_row("ROUNDr"), measured_row("BLENDr", 1)}) {
    folder_.write("tuned.td", model_);
    EXPECT_THAT(changes_for({measured_row("CEILr", 5), measured_row("FLOORr", 5), third}),
                ElementsAre("+def SwWriteCEILr : SchedWriteRes<[SwPort01]> { let Latency = 5; }",
                            "+def : InstRW<[SwWriteCEILr], (instrs CEILr, FLOORr)>;"))
        << third;
  }
}

TEST_F(Patch, WhatDependsOnDataIsLeftAlone) {
  EXPECT_THAT(changes_for({measured_row("SQRTPSr", 4)}), IsEmpty());
  EXPECT_THAT(remarks_, HasSubstr("The patch is empty"));
  EXPECT_THAT(changes_for({measured_row("SQRTPSr", 4), measured_row("RCPPSr", 4)}),
              testing::Contains("+def : InstRW<[SwWriteRCPPSr], (instrs RCPPSr)>;"));
  EXPECT_EQ(rows_of({"r.json", "tuned.td", "--cpu=swift"})[0]["modelled"], 11);
}

TEST_F(Patch, AnOpcodeWithAFlaggedRowIsLeftAlone) {
  EXPECT_THAT(changes_for({flagged_row("PSLLDrr", "$b -> $d"), measured_row("PSLLDrr", 9)}),
              IsEmpty());
  EXPECT_THAT(remarks_, HasSubstr("1  their opcode has a flagged row"));
}

TEST_F(Patch, AFasterInputGetsAnAdvance) {
  EXPECT_THAT(changes_for({measured_row("PSLLDrr", 4, "$b -> $d"), measured_row("PSLLDrr", 1)}),
              ElementsAre("+def SwReadAdvance3 : SchedReadAdvance<3>;",
                          "+def : InstRW<[WriteShift, SwReadAdvance3], (instrs PSLLDrr)>;"));
  EXPECT_EQ(disagreements(), 0);
}

TEST_F(Patch, ASharedAdvanceChangesWhereAllUsersAgree) {
  EXPECT_THAT(
      changes_for({bound_row("PSLLDrm", 12, "$m.2 -> $d", "MOVMSKPSrr"), measured_row("PSLLDrm", 3),
                   bound_row("MULPSrm", 12, "$m.2 -> $d", "MOVMSKPSrr"),
                   measured_row("MULPSrm", 4)}),
      ElementsAre("-def : ReadAdvance<ReadAfterVecXLd, 6>;",
                  "+def : ReadAdvance<ReadAfterVecXLd, 7>;"));
}

TEST_F(Patch, ASlowerOutputGetsAWriteOfItsOwn) {
  EXPECT_THAT(
      changes_for(
          {measured_row("MULXr", 4, "$a -> $high"), measured_row("MULXr", 3, "$a -> $low")}),
      ElementsAre(
          "+def SwWriteMULXrResult1 : SchedWriteRes<[]> { let Latency = 4; let NumMicroOps = 0; }",
          "+def : InstRW<[WriteWide, SwWriteMULXrResult1], (instrs MULXr)>;"));
  EXPECT_EQ(disagreements(), 0);
}

TEST_F(Patch, FlagsThatWereRightStaySo) {
  EXPECT_THAT(
      changes_for({measured_row("NEG64r", 3), measured_row("NEG64r", 1, "$a -> EFLAGS", "SETCCr")}),
      testing::Contains("+def : InstRW<[SwWriteNEG64r, SwWriteNEG64rResult1], (instrs NEG64r)>;"));
  EXPECT_EQ(rows_of({"r.json", "tuned.td", "--cpu=swift"})[1]["verdict"], "agrees");
}

TEST_F(Patch, NoPathIsTakenPastItsBound) {
  changes_for({measured_row("INSERTrr", 9), bound_row("INSERTrr", 4, "$b -> $d", "MOVMSKPSrr")});
  EXPECT_EQ(rows_of({"r.json", "tuned.td", "--cpu=swift"})[1]["modelled_own"], 4);
}

TEST_F(Patch, AUserThatTheHostHidKeepsTheWrite) {
  const auto hidden =
      with(flagged_row("VAESIMCrr"), {{"status", "skipped"}, {"reason", "the host lacks avx"}});
  EXPECT_THAT(changes_for({measured_row("AESIMCrr", 6), hidden}),
              testing::Contains("+def : InstRW<[SwWriteAESIMCrr], (instrs AESIMCrr)>;"));
}

TEST_F(Patch, ARuleLosesThoseThatLeaveIt) {
  EXPECT_THAT(changes_for({measured_row("PERMBr", 1), measured_row("SHUFBr", 1)}),
              ElementsAre("-def : InstRW<[SwWritePerm], (instregex \"PERM[A-C]r\")>;",
                          "-def : InstRW<[SwWritePerm], (instrs SHUFAr, SHUFBr,",
                          "+def : InstRW<[SwWritePerm], (instregex \"PERM(A|C)r$\")>;",
                          "+def : InstRW<[SwWritePerm], (instrs SHUFAr,",
                          "+def SwWritePERMBr : SchedWriteRes<[SwPort1]>;",
                          "+def : InstRW<[SwWritePERMBr], (instrs PERMBr, SHUFBr)>;"));
}

TEST_F(Patch, AWriteThatLosesAllItsUsersGoes) {
  changes_for({measured_row("PERMAr", 1), measured_row("PERMBr", 1), measured_row("PERMCr", 1),
               measured_row("SHUFAr", 5), measured_row("SHUFBr", 5), measured_row("SHUFCr", 6)});
  EXPECT_THAT(folder_.read("tuned.td"), testing::Not(HasSubstr("SwWritePerm")));
  EXPECT_EQ(disagreements(), 0);
}

TEST_F(Patch, OtherOpcodesHaveASayButAreNotCorrected) {
  EXPECT_THAT(changes_for({measured_row("AESIMCrr", 6), measured_row("VAESIMCrr", 6),
                           measured_row("CEILr", 9)},
                          {"AESIMCrr"}),
              testing::AllOf(testing::SizeIs(4), testing::Contains("+  let Latency = 6;")));
  EXPECT_EQ(disagreements(), 1);
}

TEST_F(Patch, ItNamesTheFileFromTheTopOfItsWorkTreeAndKeepsItsLineEnds) {
  const std::string saved =
      absl::StrReplaceAll(model_.substr(0, model_.size() - 1), {{"\n", "\r\n"}});
  folder_.write("a b/tuned.td", saved);
  ASSERT_EQ(folder_.run("git", {"init", "--quiet"}).status, 0);
  changes_for({measured_row("CEILr", 5)}, {}, "a b/tuned.td");
  EXPECT_THAT(folder_.read("a b/tuned.td"),
              testing::EndsWith("(instrs CEILr)>;\r\n\r\n} // SchedModel"));
}

TEST_F(Patch, ItWarnsOfResultsFromAnotherProcessor) {
  save({measured_row("CEILr", 5)}, "r.json", "plain");
  EXPECT_THAT(report({"r.json", "tuned.td", "--cpu=swift", "--patch=p.diff"}).err,
              HasSubstr("from plain, which does not use"));
  EXPECT_THAT(folder_.read("p.diff"), HasSubstr("from plain, which does not use"));
}

TEST_F(Patch, AnyLatenciesAreMetAndASecondPatchIsEmpty) {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  for (int round = 0; round < 4; ++round) {
    const auto cycles = [&] { return 2.0 + random() % (2 + round); };
    SavedRows rows;
    for (const char* opcode : {"AESIMCrr", "VAESIMCrr", "CEILr", "FLOORr", "ROUNDr", "RCPPSr",
                               "PERMAr", "PERMBr", "PERMCr", "SHUFAr", "SHUFBr", "SHUFCr", "BLENDr",
                               "NEG64r", "PSLLDrr", "MULPSrr", "PSLLDrm", "MULPSrm"}) {
      rows.push_back(with_throughput(measured_row(opcode, cycles()), cycles() - 1));
    }
    for (const char* opcode : {"PSLLDrr", "MULPSrr"})
      rows.push_back(measured_row(opcode, cycles(), "$b -> $d"));
    for (const char* opcode : {"PSLLDrm", "MULPSrm"})
      rows.push_back(bound_row(opcode, 20, "$m.2 -> $d", "MOVMSKPSrr"));
    folder_.write("tuned.td", model_);
    EXPECT_THAT(changes_for(rows), testing::Not(IsEmpty()));
    EXPECT_EQ(disagreements(), 0) << round;
    EXPECT_THAT(changes_for(rows), IsEmpty()) << round;
  }
}

TEST(Patterns, MatchTheirNamesAndNoOthers) {
  std::vector<std::string> all;
  for (const char* mnemonic : {"ADD", "ADDS", "VADD", "VADDS", "VSUB", "X", "Y"}) {
    for (const char* width : {"", "Y", "Z", "Z128"}) {
      for (const char* form : {"", "r", "rr", "rrk", "rm_Int"})
        all.push_back(std::string(mnemonic) + width + form);
    }
  }
  const std::vector<std::string_view> names(all.begin(), all.end());
  const NameTrie trie(names);
  std::mt19937 random(2);  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  for (unsigned round = 0; round < 50; ++round) {
    std::set<std::string_view> wanted;
    for (const std::string_view name : names) {
      if (random() % 50 <= round) wanted.insert(name);
    }
    std::set<std::string_view> matched;
    for (const std::string& quoted : patterns_for(std::vector(wanted.begin(), wanted.end()))) {
      const std::string pattern = quoted.substr(1, quoted.size() - 2);
      for (const unsigned it : trie.starting_with(pattern, Location::kNowhere))
        matched.insert(names[it]);
    }
    ASSERT_EQ(matched, wanted);
  }
}

}  // namespace
}  // namespace tablewright::test
