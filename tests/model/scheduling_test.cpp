#include <gtest/gtest.h>

#include <random>

#include "eval/regex.h"
#include "model/instruction_set.h"
#include "model/scheduling/instruction_classes.h"
#include "model/scheduling/name_trie.h"
#include "model/scheduling/processors.h"
#include "model/scheduling/resources.h"
#include "model/scheduling/sched_classes.h"
#include "model/scheduling/timings.h"
#include "records/record_set.h"
#include "support/tiny_target.h"

namespace tablewright::test {
namespace {

constexpr const char* kCore = R"(
  def Core : SchedMachineModel;
  def : ProcessorModel<"core", Core, []>;
  def Work : SchedWrite;
  def ADD : Op<(outs), (ins)>, Sched<[Work]>;
)";

const Instruction& instruction_named(const Target& target, std::string_view name) {
  return *target.part<InstructionSet>().find(*target.records().find_record(name));
}

TEST(Timings, NameTheRecordBehindEachNumber) {
  const TinyTarget tiny(std::string(kCore) + R"(
    def Same : MCSchedPredicate<CheckSameRegOperand<1, 2>>;
    let SchedModel = Core in {
      def Port : ProcResource<1>;
      def Ports : ProcResGroup<[Port]>;
      def Free : SchedWriteRes<[]> { let Latency = 0; }
      def Slow : SchedWriteRes<[Port]> { let Latency = 3; let ReleaseAtCycles = [2]; }
      def Choice : SchedWriteVariant<[SchedVar<NoSchedPred, [Slow, Slow]>, SchedVar<Same, [Free]>]>;
      def : SchedAlias<Work, Choice>;
    })");
  const ProcessorModel& model = *tiny.target.part<Processors>().find("core")->model;
  const auto& classes = tiny.target.part<SchedClasses>();
  const SchedClass& start = classes.of(instruction_named(tiny.target, "ADD"));
  TimingReader reader(tiny.target, model);
  EXPECT_EQ(reader.read(start).kind, Timing::Kind::kVariant);

  const std::span<const SchedTransition> transitions = start.transitions_on(model);
  ASSERT_EQ(transitions.size(), 2);
  EXPECT_EQ(transitions[0].conditions.at(0)->record->name(), "Same");
  EXPECT_EQ(reader.read(classes.all()[transitions[0].to]).latency(), 0);
  EXPECT_TRUE(transitions[1].is_default());

  const Timing& slow = reader.read(classes.all()[transitions[1].to]);
  EXPECT_EQ(slow.latency(), 6);
  EXPECT_EQ(slow.writes.at(0).steps.at(1)->record->name(), "Slow");
  ASSERT_EQ(slow.uses.size(), 2);
  EXPECT_EQ(slow.uses[1].resource->name, "Ports");
  EXPECT_EQ(slow.uses[1].release, 4);
  EXPECT_TRUE(slow.uses[0].is_named);
  EXPECT_FALSE(slow.uses[1].is_named);
}

TEST(InstructionClasses, AreNumberedEvenIfAModelIsBroken) {
  const TinyTarget tiny(std::string(kCore) + "def : WriteRes<Work, []>;");
  const auto& classes = tiny.target.part<InstructionClasses>();
  EXPECT_EQ(classes.all()[classes.index_of(instruction_named(tiny.target, "ADD"))].name, "Work");
  EXPECT_THROW(tiny.target.part<SchedResources>(), Failure);
}

std::string random_pattern(std::mt19937& random, unsigned depth) {
  const auto one_of = [&](std::initializer_list<const char*> all) {
    return all.begin()[random() % all.size()];
  };
  std::string pattern;
  for (auto atoms = 1 + random() % 3; atoms > 0; --atoms) {
    if (depth > 0 && random() % 3 == 0) {
      pattern += "(" + random_pattern(random, depth - 1);
      pattern += "|" + random_pattern(random, depth - 1) + ")";
    } else {
      pattern += one_of({"a", "b", "1", ".", "[ab]", "[^a]", "[0-9]", "[[:alpha:]]"});
    }
    pattern += one_of({"", "", "", "", "?", "*", "+", "{2}", "{0,2}", "{2,}"});
  }
  return pattern;
}

TEST(NameTrie, AgreesWithPosix) {
  std::vector<std::string> texts{"a", "b", "1"};
  for (std::size_t i = 0; texts[i].size() < 4; ++i) {
    for (const char letter : {'1', 'b', 'a'}) texts.push_back(texts[i] + letter);
  }
  const std::vector<std::string_view> names(texts.begin(), texts.end());
  const NameTrie trie(names);
  std::mt19937 random(4);  // NOLINT(bugprone-random-generator-seed)
  for (int round = 0; round < 400; ++round) {
    const std::string pattern = random_pattern(random, 1) + (round % 2 == 0 ? "$" : "");
    const Regex regex("^" + pattern);
    std::vector<unsigned> expected;
    for (unsigned i = 0; i < names.size(); ++i) {
      if (regex.occurs_in(names[i])) expected.push_back(i);
    }
    ASSERT_EQ(trie.starting_with(pattern, Location::kNowhere), expected) << pattern;
  }
}

TEST(NameTrie, RefusesWhatItCannotMatch) {
  const std::vector<std::string_view> names{"a"};
  const NameTrie trie(names);
  for (const char* pattern :
       {"(a", "a)", "[a", "[b-a]", "[[:odd:]]", "[[:alpha", "[[.a.]]", "*a", "a**", "(a|)",
        "a{2,1}", "a{256}", "a\\", "(a)\\1", "(((a?){255}){255}){255}"}) {
    EXPECT_THROW(trie.starting_with(pattern, Location::kNowhere), Failure) << pattern;
  }
}

}  // namespace
}  // namespace tablewright::test
