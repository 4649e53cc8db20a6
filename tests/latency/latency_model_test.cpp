// What a model expects of a snippet, and the lines that say so.
#include "latency/judging/latency_model.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/system/files.h"
#include "model/instructions/instruction_set.h"
#include "model/registers/registers.h"
#include "model/scheduling/processors.h"
#include "model/target.h"
#include "support/concrete_text.h"
#include "support/description.h"
#include "support/places.h"

namespace tablewright::test {
namespace {

using testing::HasSubstr;

constexpr Port kMemory{Port::Kind::kMemory};

Port slot(unsigned number) { return {Port::Kind::kSlot, number}; }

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

  ModelledLatency model(std::vector<Link> links, const std::string& cpu = "swift") const {
    return LatencyModel(target_, *target_.part<Processors>().find(cpu))
        .of({.links = std::move(links)});
  }

  const std::string text_ = read_file(project_root() + "/tests/latency/inputs/modelled.td");
  const Description description_{text_};
  const Target target_{description_.records()};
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
  // The add has only one cycle for the advance of 5 to hide, which a processor does not need.
  const ModelledLatency pair = model({link("ADCM A B A 0"), link("ADD B A")});
  EXPECT_EQ(pair.cycles, 6);
  EXPECT_EQ(pair.own_cycles, 1);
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

}  // namespace
}  // namespace tablewright::test
