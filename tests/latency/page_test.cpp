// The page, in a browser.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include "latency/saved_results.h"

namespace tablewright::test {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* kHostileName = "</script><!--<b id=\"x\">'&amp;";

class Page : public SavedResults {
 protected:
  void SetUp() override {
    if (folder_.run("sh", {"-c", "command -v chromium"}).status != 0) {
      GTEST_SKIP() << "chromium is not installed";
    }
  }

  /// Writes the page, and runs a scenario of inputs/driver.js on it.
  void browse(const SavedRows& rows, std::string_view scenario, unsigned width) {
    save(rows, "r.json", "</title><img>");
    ASSERT_EQ(report({"r.json", "tuned.td", "--cpu=swift", "--html=page.html"}).status, 0);
    const std::string driven = folder_.write(
        "driven.html",
        fmt::format("{}<script>{}report('{}');</script>", folder_.read("page.html"),
                    read_file(project_root() + "/tests/latency/inputs/driver.js"), scenario));
    std::vector<std::string> arguments{"--headless",
                                       "--disable-gpu",
                                       "--disable-quic",
                                       "--no-first-run",
                                       "--disable-background-networking",
                                       "--disable-component-update",
                                       "--disable-sync",
                                       "--user-data-dir=" + folder_.path("profile"),
                                       fmt::format("--window-size={},900", width),
                                       "--dump-dom",
                                       "file://" + driven};
    if (geteuid() == 0) arguments.emplace_back("--no-sandbox");  // Root cannot start it otherwise.
    const RunResult run = folder_.run("chromium", arguments);
    ASSERT_EQ(run.status, 0) << run.err;
    const std::size_t start = run.out.find('{');
    seen_ = nlohmann::json::parse(run.out.substr(start, run.out.rfind('}') + 1 - start));
    ASSERT_THAT(seen("errors"), IsEmpty());
  }

  std::vector<std::string> seen(const char* name) const { return seen_.at(name); }

  /// The place of the line that holds this text.
  std::string line(const std::string& text) const {
    return fmt::format("tuned.td:{}",
                       std::ranges::count(model_.substr(0, model_.find(text)), '\n') + 1);
  }

 private:
  nlohmann::json seen_;
};

TEST_F(Page, GroupsPlotsSortsAndFilters) {
  const std::string hostile_text = "<img src=x onerror=\"f()\"> /* DATA */ \\";
  ASSERT_NO_FATAL_FAILURE(
      browse({with(measured_row(kHostileName, 1), {{"assembly", hostile_text}}),
              measured_row("AESIMCrr", 4), measured_row("CEILr", 3.01),
              with_throughput(measured_row("FLOORr", 5), 2), measured_row("MULPSrm", 5),
              bound_row("CVTSD2SIrr", 9, "$a -> $d", "MOVDI2PDIrr"), flagged_row("ROUNDr"),
              measured_row("SQRTPSr", 20)},
             "recorded", 1400));
  EXPECT_THAT(seen("verdicts"),
              ElementsAre("9 in all", "3 disagree", "2 run slower", "1 run faster", "2 agree",
                          "1 only a bound", "1 not comparable", "1 not modelled", "1 flagged",
                          "0 not measured"));
  EXPECT_THAT(seen("order"), ElementsAre("FLOORr", "FLOORr", "AESIMCrr"));
  EXPECT_THAT(seen("paths"), ElementsAre("$a → $d", "throughput", "$a → $d"));
  EXPECT_THAT(
      seen("groups"),
      ElementsAre(line("<WriteAdd,") +
                      " disagrees with 2 of 3 compared rowsdefm : Pair<WriteAdd, [SwPort01], 3>;",
                  line("Latency = 8") + " disagrees with 1 of 1 compared rowlet Latency = 8;"));
  EXPECT_THAT(seen("lines"),
              ElementsAre(EndsWith("needs Latency 5"), EndsWith("needs SwPort01 for 4 cycles"),
                          EndsWith("needs Latency 4")));
  EXPECT_THAT(seen("points"),
              testing::UnorderedElementsAre("1 row: modelled 3, measured about 5, above",
                                            "1 row: modelled 0.5, measured about 2, above",
                                            "1 row: modelled 8, measured about 4, below"));
  EXPECT_THAT(seen("by difference"), ElementsAre("AESIMCrr", "FLOORr", "FLOORr"));
  EXPECT_THAT(seen("reversed"), ElementsAre("FLOORr", "FLOORr", "AESIMCrr"));
  EXPECT_THAT(seen("groups when sorted"), IsEmpty());

  EXPECT_THAT(seen("by opcode"), ElementsAre(kHostileName, "AESIMCrr", "CEILr", "CVTSD2SIrr",
                                             "FLOORr", "FLOORr", "MULPSrm", "ROUNDr", "SQRTPSr"));
  EXPECT_THAT(seen("measured"), ElementsAre("1.00", "4.00", "3.01", "≤ 9.00", "5.00", "2.00",
                                            "5.00", "unstable", "20.00"));
  EXPECT_THAT(seen("filtered"), ElementsAre("CEILr", "ROUNDr"));
  EXPECT_THAT(seen("nothing"), ElementsAre("No row matches"));
  EXPECT_THAT(seen("flagged"), ElementsAre("ROUNDr"));
  EXPECT_THAT(seen("suspect"), ElementsAre("AESIMCrr"));
  EXPECT_THAT(seen("clicked point"), ElementsAre("AESIMCrr"));
  EXPECT_THAT(seen("keyed point"), ElementsAre("AESIMCrr"));
  EXPECT_THAT(seen("focus"), ElementsAre("search"));
  EXPECT_THAT(seen("terms"), ElementsAre("+11", "WriteMulLd at " + line("<WriteMul,"), "−6",
                                         "ReadAfterVecXLd at " + line("ReadAdvance<")));

  EXPECT_EQ(seen("snippets").at(0), hostile_text);
  EXPECT_THAT(seen("heading"),
              ElementsAre(HasSubstr("from </title><img>,"), HasSubstr("another processor")));
  EXPECT_THAT(seen("made by text"), IsEmpty());
  EXPECT_THAT(folder_.read("page.html"),
              testing::Not(testing::ContainsRegex("https?:|<link|<script[^>]*src|url\\(|@import")));
}

TEST_F(Page, AWholeSweepIsSearchedAndSortedInANarrowWindow) {
  constexpr int kRows = 50'000;
  SavedRows rows;
  for (int i = 0; i < kRows; ++i) {
    rows.push_back(i % 10 == 0 ? measured_row("BLENDr", 2 + i * 0.004)
                               : flagged_row(fmt::format("OP{}", i)));
  }
  rows.front() = measured_row("BLENDr", 5000);
  ASSERT_NO_FATAL_FAILURE(browse(rows, "large", 500));
  EXPECT_THAT(seen("first page"), ElementsAre("1–100 of 5,000 rows", "100", "5000.00"));
  EXPECT_THAT(seen("second page"), ElementsAre("101–200 of 5,000 rows", "100", "198.00"));
  EXPECT_THAT(seen("off the scale"), ElementsAre("1 row: modelled 1, measured about 5000"));
  int plotted = 0;
  for (const std::string& count : seen("counts")) plotted += std::stoi(count);
  EXPECT_EQ(plotted, kRows / 10);
  EXPECT_LT(seen("counts").size(), 100);
  EXPECT_THAT(seen("found"), ElementsAre("OP43219", "OP43218", "OP43217", "OP43216", "OP43215",
                                         "OP43214", "OP43213", "OP43212", "OP43211", "OP4321"));
  EXPECT_LE(std::stoi(seen("widths").at(0)), 500);
  EXPECT_EQ(seen("widths").at(1), seen("widths").at(0));
}

}  // namespace
}  // namespace tablewright::test
