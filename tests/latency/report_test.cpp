// The modelled latency, and the page in a browser. All measurements here are recorded ones.
#include "latency/measure/report.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <map>
#include <nlohmann/json.hpp>

#include "base/system/files.h"
#include "latency/measure/sweep.h"
#include "model/instructions/instruction_set.h"
#include "model/registers/registers.h"
#include "model/target.h"
#include "support/concrete_text.h"
#include "support/description.h"
#include "support/places.h"
#include "support/run.h"

namespace tablewright::test {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using enum MeasurementStatus;

constexpr const char* kHostileName = "</script><!--<b id=\"x\">'&amp;";
constexpr Port kMemory{Port::Kind::kMemory};

Port slot(unsigned number) { return {Port::Kind::kSlot, number}; }

std::string input(const std::string& name) {
  return read_file(project_root() + "/tests/latency/inputs/" + name);
}

class Modelled : public testing::Test {
 protected:
  /// Without ports, the chain runs from the first input to the only output.
  Link link(const std::string& text, Port in = slot(1), Port out = slot(0)) const {
    return {parse_instructions(target_, text).front(), in, out};
  }
  Port flags() const { return {Port::Kind::kImplicit, 0, target_.part<Registers>().find("FLAGS")}; }

  /// The place of the line that ends in this comment.
  std::string line(const std::string& comment) const {
    const std::string before = text_.substr(0, text_.find("  // " + comment + "\n"));
    return fmt::format("test.td:{}", std::ranges::count(before, '\n') + 1);
  }

  Report report(const std::map<std::string, std::string>& given) {
    FlagValues values;
    for (const auto& [name, value] : given) values.add(name, value);
    Diagnostics diagnostics;
    return Report({description_.records(), target_, values, {}, diagnostics});
  }

  ModelledLatency model(std::vector<Link> links, const std::string& cpu = "swift") {
    Sweep sweep{.measurements = {{.snippet = {.links = std::move(links)}}}};
    report({{"cpu", cpu}}).add_model(sweep);
    return sweep.measurements.front().modelled;
  }

  static Measurement alone(const Link& only, double cycles) {
    return {
        .snippet = {.links = {only}}, .status = kMeasured, .cycles = cycles, .own_cycles = cycles};
  }

  const std::string text_ = input("modelled.td");
  const Description description_{text_};
  const Target target_{description_.records()};
  const TempFolder folder_;
};

TEST_F(Modelled, TheChainTakesTheWriteOfItsOutput) {
  EXPECT_EQ(model({link("MUL A B A", slot(2), slot(0))}).cycles, 3);
  EXPECT_EQ(model({link("MUL B A A", slot(2), slot(1))}).cycles, 4);
  EXPECT_EQ(model({link("MUL A A B", flags(), flags())}).cycles, 2);
  EXPECT_EQ(model({link("MODIFY A", kMemory, kMemory)}).cycles, 7);
  EXPECT_EQ(model({link("STORE A B", slot(0), kMemory), link("LOAD A B", kMemory)}).cycles, 6);
}

TEST_F(Modelled, AnAdvanceShortensOnlyThePathOfItsInput) {
  EXPECT_EQ(model({link("ADCM A A B 0", slot(1))}).cycles, 1);
  EXPECT_EQ(model({link("ADCM A B A 0", slot(2))}).cycles, 6);
  EXPECT_EQ(model({link("ADCM A B B 0", flags(), flags())}).cycles, 1);
  EXPECT_EQ(model({link("CONVERT A A")}).cycles, 3);
}

TEST_F(Modelled, AnAdvanceDependsOnTheLinkBefore) {
  EXPECT_EQ(model({link("MAC A A")}).cycles, 1);
  EXPECT_EQ(model({link("MAC A B"), link("ADD B A")}).cycles, 5);
  // The add has only one cycle for the advance of 5 to hide.
  const ModelledLatency pair = model({link("ADCM A B A 0"), link("ADD B A")});
  EXPECT_EQ(pair.cycles, 6);
  EXPECT_EQ(pair.own_cycles(), 5);
}

TEST_F(Modelled, AConditionCodeChoosesAVariant) {
  EXPECT_EQ(model({link("SELECT A A 7")}).cycles, 100);
  EXPECT_EQ(model({link("SELECT A A 2")}).cycles, 1);
}

TEST_F(Modelled, WhatIsUnknownHasAReason) {
  EXPECT_EQ(model({link("DIV A A")}).cycles, std::nullopt);
  EXPECT_EQ(model({link("DIV A A")}).reason, "the model does not support it");
  EXPECT_EQ(model({link("ADD A A")}, "plain").reason, "the model gives it no costs");
  EXPECT_EQ(model({link("ADD A B"), link("ROTATE B A")}).reason,
            "partner ROTATE: the variant depends on C++: isWide(MI)");
  EXPECT_THAT(model({link("BROKEN A A")}).reason, HasSubstr("one number for each resource"));
}

TEST_F(Modelled, TheLineToCorrectIsTheOneWithTheNumber) {
  EXPECT_EQ(model({link("ADD A A")}).source, line("defm"));
  EXPECT_EQ(model({link("MUL A B A", slot(2), slot(0))}).source, line("argument"));
  EXPECT_EQ(model({link("MUL B A A", slot(2), slot(1))}).source, line("let"));
  EXPECT_EQ(model({link("STORE A B", slot(0), kMemory), link("LOAD A B", kMemory)}).source,
            line("default"));
  EXPECT_EQ(model({link("MODIFY A", kMemory, kMemory)}).source, line("defm"));
  const Location rule = model({link("SHIFT A A")}).links.at(0).rule;
  EXPECT_EQ(description_.records().sources.file_and_line(rule), line("rule"));
}

TEST_F(Modelled, TheColumnsComeOnlyWithAProcessor) {
  Sweep sweep{.measurements = {alone(link("ADD A A"), 1.02), alone(link("DIV A A"), 18)}};
  report({}).add_model(sweep);
  EXPECT_THAT(
      print_measurement_table(sweep) + print_measurement_csv(sweep) + print_measurement_json(sweep),
      Not(HasSubstr("model")));

  report({{"cpu", "swift"}}).add_model(sweep);
  EXPECT_THAT(print_measurement_table(sweep),
              testing::ContainsRegex("cycles +modelled.*\nADD +1.02 +1.00 .*\\[" + line("defm") +
                                     "]\nDIV +18.00 +unknown .*does not support it]\n"));
  EXPECT_THAT(print_measurement_csv(sweep), HasSubstr(",1.00,1.00," + line("defm") + ",\n"));
  const auto json = nlohmann::json::parse(print_measurement_json(sweep));
  EXPECT_EQ(json["modelled_cpu"], "swift");
  EXPECT_EQ(json["measurements"][0]["modelled"], 1);
  EXPECT_TRUE(json["measurements"][1].at("modelled").is_null());
}

TEST_F(Modelled, AnUnknownProcessorFailsBeforeTheSweep) {
  EXPECT_THAT([&] { report({{"cpu", "swiff"}}); },
              testing::ThrowsMessage<Failure>(HasSubstr("did you mean 'swift'?")));
}

class Page : public Modelled {
 protected:
  void SetUp() override {
    if (folder_.run("sh", {"-c", "command -v chromium"}).status != 0) {
      GTEST_SKIP() << "chromium is not installed";
    }
  }

  /// Writes the page, and runs a scenario of inputs/driver.js on it.
  void browse(Sweep sweep, std::string_view scenario, unsigned width) {
    Report it = report({{"cpu", "swift"}, {"html", folder_.path("page.html")}});
    it.add_model(sweep);
    folder_.write("page.html", it.page(sweep));
    const std::string driven = folder_.write(
        "driven.html", fmt::format("{}<script>{}report('{}');</script>", folder_.read("page.html"),
                                   input("driver.js"), scenario));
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

  Sweep recorded() const {
    Measurement hostile = alone(link("ADD A A"), 0.98);
    for (const Instruction& it : target_.part<InstructionSet>().all()) {
      if (it.name == kHostileName) hostile.snippet.links[0].instruction.instruction = &it;
    }
    Measurement beside = alone(link("SHIFT A A"), 60);
    beside.snippet.strategy = Strategy::kRegistersBesideMemory;
    hostile.text = {"<img src=x onerror=\"f()\"> /* DATA */ \\ \xff"};
    return {
        .host_cpu = "</title><img>",
        .measurements = {
            hostile,
            alone(link("ADD A A"), 1.01),
            alone(link("ADCM A A B 0"), 3.6),
            alone(link("DIV A A"), 18),
            {.snippet = {.links = {link("INC A A")}}, .status = kUnstable, .spread = 900},
            alone(link("MUL A B A", slot(2)), 6),
            {.snippet = {.links = {link("NEG A A")}}, .reason = "the host lacks it"},
            beside,
            {.snippet = {.links = {link("STORE A B", slot(0), kMemory), link("LOAD A B", kMemory)}},
             .status = kMeasured,
             .cycles = 4.9},
        }};
  }

 private:
  nlohmann::json seen_;
};

TEST_F(Page, RanksPlotsSortsAndFilters) {
  ASSERT_NO_FATAL_FAILURE(browse(recorded(), "recorded", 1400));
  EXPECT_THAT(seen("order"), ElementsAre("SHIFT", "MUL", "ADCM", "STORE", kHostileName, "ADD",
                                         "DIV", "INC", "NEG"));
  EXPECT_THAT(seen("measured"), ElementsAre("60.00", "6.00", "3.60", "4.90", "0.98", "1.01",
                                            "18.00", "unstablespread 900.0", "skipped"));
  EXPECT_THAT(seen("modelled"),
              ElementsAre("100", "3", "1", "6whole round", "1", "1", "unknown", "1", "1"));
  EXPECT_THAT(seen("lines").at(0), EndsWith("or add a read advance"));
  EXPECT_EQ(seen("lines").at(1), line("argument") + "WriteMul");
  EXPECT_EQ(seen("lines").at(6), "the model does not support it");
  EXPECT_THAT(seen("verdicts"), ElementsAre("9 in all", "2 run slower", "2 run faster", "2 agree",
                                            "1 not modelled", "1 unstable", "1 not measured"));
  EXPECT_THAT(seen("terms"), ElementsAre("+6", "WriteAluLd at " + line("defm"), "−5",
                                         "ReadAfterLoad at " + line("advance")));

  EXPECT_THAT(seen("points"),
              testing::UnorderedElementsAre("2 snippets: modelled 1, measured about 1, on",
                                            "1 snippet: modelled 1, measured about 3.6, above",
                                            "1 snippet: modelled 3, measured about 6, above",
                                            "1 snippet: modelled 6, measured about 4.9, below",
                                            "1 snippet: modelled 100, measured about 60, below"));
  EXPECT_THAT(seen("clicked point"), ElementsAre(kHostileName, "ADD"));
  EXPECT_THAT(seen("keyed point"), ElementsAre("MUL"));
  EXPECT_THAT(seen("focus"), ElementsAre("search"));

  EXPECT_THAT(seen("reversed"), ElementsAre("ADD", kHostileName, "STORE", "ADCM", "MUL", "SHIFT",
                                            "DIV", "INC", "NEG"));
  EXPECT_THAT(seen("by ratio"), ElementsAre("ADCM", "MUL", "SHIFT", "STORE", kHostileName, "ADD",
                                            "DIV", "INC", "NEG"));
  EXPECT_THAT(seen("by opcode"), ElementsAre(kHostileName, "ADCM", "ADD", "DIV", "INC", "MUL",
                                             "NEG", "SHIFT", "STORE"));
  EXPECT_THAT(seen("filtered"), ElementsAre("ADCM", "ADD", "NEG"));
  EXPECT_THAT(seen("filtered points"), testing::SizeIs(2));
  EXPECT_THAT(seen("nothing"), ElementsAre("No snippet matches"));
  EXPECT_THAT(seen("unstable"), ElementsAre("INC"));
  // The fault of STORE may be its partner's, and that of SHIFT a missing advance.
  EXPECT_THAT(seen("suspects"), ElementsAre(line("defm") + "1 of 3WriteAluLdmedian +2.6",
                                            EndsWith("1 of 1WriteMulmedian +3.0")));
  EXPECT_THAT(seen("suspect"), ElementsAre("MUL"));

  EXPECT_EQ(seen("snippets").at(5), "<img src=x onerror=\"f()\"> /* DATA */ \\ \uFFFD");
  EXPECT_THAT(seen("heading"),
              ElementsAre(HasSubstr("on </title><img>,"), HasSubstr("another processor")));
  EXPECT_THAT(seen("made by text"), IsEmpty());
  EXPECT_THAT(folder_.read("page.html"),
              Not(testing::ContainsRegex("https?:|<link|<script[^>]*src|url\\(|@import")));
}

TEST_F(Page, ALargeSweepStaysSmallInANarrowWindow) {
  constexpr int kRows = 20000;
  Sweep sweep;
  const Link add = link("ADD A A");
  for (int i = 0; i < kRows; ++i) sweep.measurements.push_back(alone(add, 1 + (i * 0.01)));
  sweep.measurements.back() = alone(add, 5000);
  ASSERT_NO_FATAL_FAILURE(browse(std::move(sweep), "large", 500));
  EXPECT_THAT(seen("first page"), ElementsAre("1–100 of 20,000 snippets", "100", "5000.00"));
  EXPECT_THAT(seen("second page"), ElementsAre("101–200 of 20,000 snippets", "100", "199.99"));
  EXPECT_THAT(seen("off the scale"), ElementsAre("1 snippet: modelled 1, measured about 5000"));
  int plotted = 0;
  for (const std::string& count : seen("counts")) plotted += std::stoi(count);
  EXPECT_EQ(plotted, kRows);
  EXPECT_LT(seen("counts").size(), 100);
  EXPECT_LE(std::stoi(seen("widths").at(0)), 500);
  EXPECT_EQ(seen("widths").at(1), seen("widths").at(0));
}

}  // namespace
}  // namespace tablewright::test
