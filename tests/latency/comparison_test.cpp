// Which rows disagree with a model, and which only seem to.
#include <gmock/gmock.h>

#include "latency/saved_results.h"

namespace tablewright::test {
namespace {

using testing::ElementsAre;
using testing::StartsWith;

class Verdicts : public SavedResults {
 protected:
  std::vector<std::string> on(const SavedRows& rows, const std::string& prefix = "") const {
    save(rows);
    std::vector<std::string> verdicts;
    for (const auto& row : rows_of({"r.json", "tuned.td", "--cpu=swift"})) {
      const std::string note = row[prefix + "note"];
      verdicts.push_back(row[prefix + "verdict"].get<std::string>() +
                         (note.empty() ? "" : ": " + note));
    }
    return verdicts;
  }
};

TEST_F(Verdicts, TheSlowestPathIsSetAgainstTheLatencyAndAFasterOneAgainstAnAdvance) {
  EXPECT_THAT(on({measured_row("PSLLDrr", 3.98, "$b -> $d"), measured_row("PSLLDrr", 1)}),
              ElementsAre("agrees", "faster: needs ReadAdvance 3"));
  EXPECT_THAT(on({measured_row("PSLLDrr", 6, "$b -> $d"), measured_row("PSLLDrr", 1)}),
              ElementsAre("slower: needs Latency 6", "faster: needs Latency 6 and ReadAdvance 5"));
}

TEST_F(Verdicts, OnePathOfSeveralCanRaiseALatencyButNotLowerIt) {
  EXPECT_THAT(on({measured_row("PSLLDrr", 1)}),
              ElementsAre(StartsWith("incomparable: another of its paths")));
  EXPECT_THAT(on({flagged_row("PSLLDrr", "$b -> $d"), measured_row("PSLLDrr", 1)}),
              ElementsAre("", StartsWith("incomparable")));
  EXPECT_THAT(on({measured_row("PSLLDrr", 6)}), ElementsAre("slower: needs Latency 6"));
  EXPECT_THAT(on({measured_row("MULPSrr", 3)}), ElementsAre("faster: needs Latency 3"))
      << "it commutes";
  EXPECT_THAT(on({measured_row("MULPSrrk", 1)}), ElementsAre(StartsWith("incomparable")))
      << "but not with what a mask keeps";
}

TEST_F(Verdicts, AFractionAgreesWithTheWholeNumbersBesideIt) {
  EXPECT_THAT(
      on({measured_row("CEILr", 2.4), measured_row("FLOORr", 3.8), measured_row("ROUNDr", 3.95)}),
      ElementsAre("agrees", "agrees", "slower: needs Latency 4"));
  EXPECT_THAT(on({with(measured_row("ROUNDr", 3.95), {{"at_least", 3.0}})}), ElementsAre("agrees"));
}

TEST_F(Verdicts, WhatTheModelCannotSayIsNoDisagreement) {
  EXPECT_THAT(on({bound_row("CVTSD2SIrr", 30, "$a -> $d", "MOVDI2PDIrr"),
                  measured_row("SQRTPSr", 30), measured_row("NEG64r", 30, "$a -> EFLAGS", "SETCCr"),
                  with(measured_row("CEILr", 0.2), {{"may_be_eliminated", true}}),
                  measured_row("GONE", 1), measured_row("FLOORr", 1, "$gone -> $d")}),
              ElementsAre("bound", StartsWith("incomparable: its time depends"),
                          StartsWith("incomparable: the model gives its flags"),
                          StartsWith("incomparable: a move"), "unmodelled", "unmodelled"));
}

TEST_F(Verdicts, ALoadFormIsJudgedWithItsRegisterForm) {
  EXPECT_THAT(
      on({bound_row("PSLLDrm", 11, "$m.2 -> $d", "MOVMSKPSrr"), measured_row("PSLLDrm", 1),
          measured_row("PSLLDrr", 4, "$b -> $d"), measured_row("PSLLDrr", 1)}),
      ElementsAre("bound", "faster: needs ReadAdvance 9", "agrees", "faster: needs ReadAdvance 3"));
  EXPECT_THAT(on({measured_row("MULPSrm", 3), measured_row("MULPSrr", 3)}),
              ElementsAre("faster: needs Latency 9", "faster: needs Latency 3"));
}

TEST_F(Verdicts, AThroughputIsSetAgainstTheBusiestResource) {
  EXPECT_THAT(
      on({with_throughput(measured_row("CEILr", 3), 0.52),
          with_throughput(measured_row("FLOORr", 3), 2),
          with_throughput(measured_row("ROUNDr", 3), 0.25),
          with_throughput(measured_row("RCPPSr", 11), 1),
          with_throughput(measured_row("MULPSrm", 5), 2),
          with(measured_row("BLENDr", 1),
               {{"throughput_at_most", 9}, {"throughput_status", "measured"}})},
         "throughput_"),
      ElementsAre("agrees", "slower: needs SwPort01 for 4 cycles",
                  "faster: needs other resources or micro-ops", "faster: needs SwPort0 for 1 cycle",
                  "slower: needs SwPort01 for 4 cycles", "bound"));
}

}  // namespace
}  // namespace tablewright::test
