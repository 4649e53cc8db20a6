// Saved results: reading, printing, merging and comparing them.
#include <gmock/gmock.h>

#include "latency/saved_results.h"

namespace tablewright::test {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// As release 0.1.0 wrote them: several partners for a path, no bounds, and nothing of the run.
constexpr const char* kReleased =
    R"({"version":1,"interrupted":true,"cpu":"swift","triple":"x86_64-unknown-linux-gnu","modelled_cpu":"swift","measurements":[
{"opcode":"AESIMCrr","status":"measured","cycles":6.00,"own_cycles":6.00,"spread":0.01,"strategy":"same-register","path":"$a -> $d","partner":"","may_be_eliminated":false,"assembly":"aesimc %xmm2, \"%xmm2\"","reason":"","modelled":8.00,"modelled_own":8.00,"model_source":"tuned.td:98","model_reason":""},
{"opcode":"MOVDI2PDIrr","status":"measured","cycles":6.00,"own_cycles":null,"spread":0.00,"strategy":"pair","path":"$a -> $d","partner":"MOVMSKPSrr","may_be_eliminated":false,"assembly":"movd; movmskps","reason":"","modelled":2.00,"modelled_own":1.00,"model_source":"tuned.td:96","model_reason":""},
{"opcode":"MOVDI2PDIrr","status":"unstable","cycles":null,"own_cycles":null,"spread":0.50,"strategy":"pair","path":"$a -> $d","partner":"CVTSD2SIrr","may_be_eliminated":false,"assembly":"movd; cvtsd2si","reason":"its timings disagree","modelled":3.00,"modelled_own":1.00,"model_source":"tuned.td:96","model_reason":""},
{"opcode":"VAESIMCrr","status":"skipped","cycles":null,"own_cycles":null,"spread":null,"strategy":"same-register","path":"$a -> $d","partner":"","may_be_eliminated":false,"assembly":"vaesimc","reason":"the host lacks avx","modelled":8.00,"modelled_own":8.00,"model_source":"tuned.td:98","model_reason":""}
]}
)";

TEST_F(SavedResults, ThoseOfTheReleaseOpenWholeAndServeForAPatch) {
  folder_.write("old.json", kReleased);
  const RunResult run = report({"old.json", "tuned.td", "--format=json", "--patch=p.diff"});
  ASSERT_EQ(run.status, 0) << run.err;
  const auto old = nlohmann::json::parse(kReleased).flatten();
  const auto again = nlohmann::json::parse(run.out).flatten();
  for (const auto& [place, value] : old.items()) {
    // Lines are those of the description at hand.
    EXPECT_TRUE(again.at(place) == value || place.ends_with("model_source")) << place;
  }
  EXPECT_EQ(again.at("/measurements/1/verdict"), "bound");
  EXPECT_THAT(folder_.read("p.diff"), HasSubstr("<[SwPort0]> { let Latency = 6; }\n"));
}

TEST_F(SavedResults, WhatIsWrittenReadsBackTheSame) {
  save({with_throughput(with(measured_row("CEILr", 4.9), {{"at_least", 4}}), 0.5),
        flagged_row("FLOORr"),
        with(bound_row("CVTSD2SIrr", 9, "$a -> $d", "MOVDI2PDIrr"),
             {{"throughput_at_most", 3}, {"throughput_status", "measured"}})});
  ASSERT_EQ(report({"r.json", "r.json", "tuned.td", "--cpu=swift", "--format=json", "-o", "a.json"})
                .status,
            0);
  EXPECT_EQ(report({"a.json", "tuned.td", "--format=json"}).out, folder_.read("a.json"));
  EXPECT_THAT(
      report({"a.json", "tuned.td"}).out,
      ContainsRegex(
          "^opcode +cycles +own +modelled +spread +verdict +throughput +modelled +path +snippet\n"
          "CEILr +4.90 +4.90 +3.00 +- +slower +0.50 +0.50 .*shows only 4.0.*needs Latency 5\n"
          "FLOORr .*unstable: its timings disagree.*\n"
          "CVTSD2SIrr +10.00 +<=9.00 +2.00 +- +bound +<=3.00 +1.00 "));
}

TEST_F(SavedResults, TheCsvQuotesAndHasTheModelOnlyWithAProcessor) {
  save({with(measured_row("CEILr", 3), {{"assembly", "a, \"b\""}})});
  EXPECT_EQ(report({"r.json", "tuned.td", "--format=csv"}).out,
            "opcode,status,cycles,own_cycles,spread,strategy,path,partner,may_be_eliminated,"
            "assembly,reason,"
            "at_least,at_most\nCEILr,measured,3.00,3.00,,,$a -> $d,,false,\"a, \"\"b\"\"\",,,\n");
  EXPECT_THAT(report({"r.json", "tuned.td", "--format=csv", "--cpu=swift"}).out,
              HasSubstr(",reason,modelled,modelled_own,model_source,model_reason,at_least,"));
}

TEST_F(SavedResults, AMergeTakesWhatMostSweepsSayAndFlagsTheRest) {
  save({measured_row("CEILr", 3), measured_row("FLOORr", 3), flagged_row("ROUNDr"),
        measured_row("PSLLDrr", 1)},
       "a.json");
  save({measured_row("CEILr", 9), measured_row("FLOORr", 5), measured_row("ROUNDr", 4),
        measured_row("PSLLDrr", 4, "$b -> $d")},
       "b.json");
  save({with_throughput(measured_row("CEILr", 3.02), 2)}, "c.json");
  const nlohmann::json rows = rows_of({"a.json", "b.json", "c.json", "tuned.td"});
  std::vector<nlohmann::json> figures;
  for (const auto& row : rows) figures.push_back(row["own_cycles"]);
  EXPECT_THAT(figures, ElementsAre(3.02, nullptr, 4, 4, 1));
  EXPECT_EQ(rows[0]["throughput"], 2);
  EXPECT_EQ(rows[1]["reason"], "the merged sweeps disagree");

  save({}, "other.json", "swifter");
  EXPECT_THAT(report({"a.json", "other.json", "tuned.td"}).err,
              HasSubstr("from swift and from swifter cannot be merged"));
}

TEST_F(SavedResults, AComparisonShowsWhatDiffers) {
  save({measured_row("CEILr", 3), measured_row("FLOORr", 3), flagged_row("ROUNDr"),
        measured_row("BLENDr", 1)},
       "a.json");
  save({measured_row("CEILr", 3.1), measured_row("FLOORr", 5), measured_row("ROUNDr", 4)}, "b.json",
       "swifter");
  const RunResult run = report({"a.json", "tuned.td", "--compare=b.json"});
  EXPECT_THAT(run.out, ContainsRegex("^opcode +cycles +other .*\nFLOORr +3.00 +5.00 [^\n]*\n$"));
  EXPECT_THAT(run.err, HasSubstr("Stores aside: 3 rows in both, 1 different, 1 flagged"));
}

TEST_F(SavedResults, TheSummaryCountsAndListsOnRequest) {
  const auto lacking = [](const char* opcode, const char* feature) {
    return with(flagged_row(opcode),
                {{"status", "skipped"}, {"reason", std::string("the host lacks ") + feature}});
  };
  save({lacking("CEILr", "avx"), lacking("FLOORr", "sha"), measured_row("ROUNDr", 3)});
  EXPECT_EQ(report({"r.json", "tuned.td"}).err,
            "Latencies on swift:\n      1  measured\n      2  skipped: the host lacks a feature\n");
  EXPECT_THAT(report({"r.json", "tuned.td", "--list-skipped"}).err,
              ContainsRegex("lacks sha\n +FLOORr\n"));
}

TEST_F(SavedResults, ABadFileIsRefusedWithItsPlace) {
  const auto file_of = [](const std::string& row) {
    return R"({"version":1,"cpu":"swift","measurements":[)" + row + "]}";
  };
  const std::vector<std::pair<std::string, std::string>> faults{
      {"{\n\"version\": 1,,", "line 2, column 14"},
      {"", "is not the JSON of"},
      {"\xff\xfe{", "UTF-16"},
      {"[]", "no JSON object"},
      {R"({"version":1,"cpu":"","measurements":[],"differences_only":true})",
       "what --compare found"},
      {R"({"version":1,"opcodes":[]})", "lacks 'measurements'"},
      {R"({"version":2,"cpu":"","measurements":[]})", "its version is 2"},
      {file_of("3"), "measurement 1: this is no JSON object"},
      {file_of(with(measured_row("A", 1), {{"cycles", "1"}}).dump()), "'cycles' must be a number"},
      {file_of(measured_row("A", -1).dump()), "must be from 0"},
      {file_of(with(measured_row("A", 1), {{"cycles", nullptr}}).dump()), "it has no figure"},
      {file_of(with(measured_row("A", 1), {{"status", "fine"}}).dump()), "must be one of measured"},
      {file_of(measured_row("A\ndiff --git", 1).dump()), "control character"}};
  for (const auto& [text, complaint] : faults) {
    folder_.write("bad.json", text);
    const RunResult run = report({"bad.json", "tuned.td"});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, testing::AllOf(HasSubstr("bad.json"), HasSubstr(complaint)));
  }
}

TEST_F(SavedResults, MistakesOnTheCommandLineLoseNothing) {
  save({measured_row("CEILr", 5)});
  const std::string saved = folder_.read("r.json");
  EXPECT_THAT(report({"tuned.td", "r.json"}).err,
              HasSubstr("the order is: tablewright report RESULTS.json"));
  EXPECT_THAT(report({"r.json"}).err, HasSubstr("the order is: tablewright report RESULTS.json"));
  EXPECT_THAT(report({"r.json", "tuned.td", "CEIL"}).err, HasSubstr("did you mean 'CEILr'"));
  EXPECT_THAT(report({"r.json", "tuned.td", "--cpu=swiff"}).err, HasSubstr("did you mean 'swift'"));
  for (const char* option :
       {"--patch=r.json", "--html=r.json", "--output=r.json", "--patch=tuned.td"}) {
    EXPECT_EQ(report({"r.json", "tuned.td", option}).status, 1) << option;
  }
  EXPECT_EQ(folder_.read("r.json"), saved);
  EXPECT_EQ(folder_.read("tuned.td"), model_);
}

TEST_F(SavedResults, AnEfficiencyCoreNeedsItsModelNamed) {
  folder_.write("r.json",
                R"({"version":1,"cpu":"swift","core_kind":"efficiency","measurements":[]})");
  EXPECT_THAT(report({"r.json", "tuned.td", "--html=p.html"}).err,
              HasSubstr("name theirs with --cpu"));
  EXPECT_THAT(report({"r.json", "tuned.td", "--html=p.html", "--cpu=swifter"}).err,
              Not(HasSubstr("error")));
}

}  // namespace
}  // namespace tablewright::test
