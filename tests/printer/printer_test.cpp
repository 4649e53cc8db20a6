// Compiles generated printers and a compressor against LLVM's MC layer, and runs them.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <random>

#include "support/generated_code.h"
#include "support/places.h"
#include "support/text.h"

namespace tablewright::test {
namespace {

/// As inputs/ink.cpp prints them.
constexpr std::string_view kAnswers =
    "print : AddImm r1 r2 0 => \tmv\tr1, r2\n"
    "print : AddImm r1 r2 1 => \taddi\tr1, r2, 1\n"
    "print : Add r2 r2 r2 => \tdouble\tr2\n"
    "print : Add r2 r2 r1 => \tadd\tr2, r2, r1\n"
    "print : Add r2 r0 r0 => \tclear\tr2\n"
    "print : Load r1 r3 7 => \tnear\tr1, 7a\n"
    "print : Load r1 r3 8 => \tload\tr1, [r3+8]\n"
    "print : Load r0 r2 8 => \ttouch[r2+8]\n"
    "print : Branch r0 8 => \tjump\t@108\n"
    "print : Branch r1 8 => \tgo\t@8\n"
    "print : Branch r2 8 => \thop\t108\n"
    "print : Branch r3 8 => \tleap\t@8\n"
    "print : Move r1 r0 => \tzero\tr1\n"
    "print : Move r2 r0 => \tmove r2, r0\n"
    "print : Halt => \tstop\n"
    "print : Odd => \todd|{a} \\b $d\n"
    "other : Odd => \todd} \\c $e\n"
    "other : AddImm r1 r2 0 => \tmv\tr1, r2\n"
    "other : Add r2 r0 r0 => \taddl\tr0, r0, r2\n"
    "other : Load r1 r3 7 => \tnear\tr1, 7a\n"
    "other : Load r1 r3 8 => \tload\tr1, [r3+8]\n"
    "other : Branch r0 8 => \tjump\t@108\n"
    "one_alias : Halt => \tstop\n"
    "one_alias : Branch r0 8 => \tbr\t%r0, @108\n"
    "no_aliases : Halt => \thalt\n"
    "compress : Mac r1 r1 r2 r2 => Square r1 r1 r2\n"
    "uncompress : Square r1 r1 r2 => Mac r1 r1 r2 r2\n"
    "compress : Mac r1 r1 r2 r3 => Gather r2 r1\n"
    "uncompress : Gather r2 r1 => Mac r1 r1 r2 r3\n"
    "compress : Mac r1 r1 r2 r0 => Mac r1 r1 r2 r0\n"
    "compress : AddImm r1 r2 0 => Or r1 r2 r2\n"
    "uncompress : Or r1 r2 r2 => AddImm r1 r2 0\n"
    "uncompress : Or r1 r2 r3 => Or r1 r2 r3\n"
    "compress : Pair 3 3 => Twin 3\n"
    "compress : Pair 3 4 => Pair 3 4\n"
    "uncompress : Twin 3 => Pair 3 3\n"
    "compress : Push r1 => PushLow r1\n"
    "compress : Push r2 => Push r2\n"
    "compress : Hint r1 => Rest\n"
    "compress : Hint r2 => Hint r2\n";

constexpr std::string_view kFeatures = "ABC";
constexpr unsigned kFeatureSets = 1U << kFeatures.size();

struct Condition {
  std::string dag;
  /// A bit for each set of features in which it holds.
  unsigned truth;
};

Condition feature(std::size_t number) {
  constexpr auto kTruths = std::to_array<unsigned>({0b10101010, 0b11001100, 0b11110000});
  return {fmt::format("Feature{}", kFeatures[number]), kTruths[number]};
}

Condition negation(const Condition& operand) {
  return {fmt::format("(not {})", operand.dag), ~operand.truth};
}

Condition junction(bool is_any, const std::vector<Condition>& operands) {
  Condition joined{"", is_any ? 0 : ~0U};
  for (const Condition& operand : operands) {
    joined.dag += (joined.dag.empty() ? "" : ", ") + operand.dag;
    joined.truth = is_any ? joined.truth | operand.truth : joined.truth & operand.truth;
  }
  return {fmt::format("({} {})", is_any ? "any_of" : "all_of", joined.dag), joined.truth};
}

/// Never a bare feature, which is no dag.
Condition random_condition(std::mt19937& random, unsigned depth) {
  const auto operand = [&] {
    return depth > 0 && random() % 3 > 0 ? random_condition(random, depth - 1)
                                         : feature(random() % kFeatures.size());
  };
  const auto kind = random() % 3;
  if (kind == 0) return negation(operand());
  std::vector<Condition> operands(1 + random() % 2);
  for (Condition& each : operands) each = operand();
  return junction(kind == 1, operands);
}

std::vector<Condition> conditions() {
  std::vector<Condition> all{
      junction(true, {feature(0), negation(feature(1))}),
      junction(true, {feature(0), junction(false, {feature(1), feature(2)})}),
      negation(junction(true, {feature(0), feature(1), feature(2)}))};
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the same on every run.
  while (all.size() < 120) all.push_back(random_condition(random, 3));
  return all;
}

std::string answers_for(const Condition& condition, std::string_view instruction) {
  std::string answers;
  for (unsigned set = 0; set < kFeatureSets; ++set) {
    std::string on;
    for (std::size_t i = 0; i < kFeatures.size(); ++i) on.append(set >> i & 1, kFeatures[i]);
    const bool holds = (condition.truth >> set & 1) != 0;
    answers += fmt::format("print {0} : {1} => \t{2}\ncompress {0} : {1} => {3}\n", on, instruction,
                           holds ? "yes" : "no", holds ? "Rest" : instruction);
  }
  return answers;
}

void build(const TempFolder& folder) {
  const std::string description = project_root() + "/tests/printer/inputs/ink.td";
  const std::vector<std::string> all{"-DCONDITIONS", "-I."};
  generate(folder, description, "-gen-register-info", "registers.inc", all);
  generate(folder, description, "-gen-instr-info", "instructions.inc", all);
  generate(folder, description, "-gen-compress-inst-emitter", "compress.inc", all);
  generate(folder, description, "-gen-asm-writer", "full.inc", all);
  generate(folder, description, "-gen-asm-writer", "other.inc", {"-asmwriternum=1"});
  generate(folder, description, "-gen-asm-writer", "one_alias.inc",
           {"-asmwriternum=1", "-DONE_ALIAS"});
  generate(folder, description, "-gen-asm-writer", "no_aliases.inc",
           {"-asmwriternum=1", "-DNO_ALIASES"});
  compile_with_llvm(folder, "printer/inputs/ink.cpp", "ink");
}

// One test, so that the program is compiled once.
TEST(Printer, PrintsAndCompressesAsTheDescriptionSays) {
  std::string tests;
  std::string answers(kAnswers);
  for (unsigned number = 0; const Condition& condition : conditions()) {
    // Their opcodes come last, so that the others' are the same without them.
    const std::string instruction = fmt::format("When{}", number++);
    tests += fmt::format("defm {} : Test<{}>;\n", instruction, condition.dag);
    answers += answers_for(condition, instruction);
  }
  const TempFolder folder;
  folder.write("conditions.td", tests);
  ASSERT_NO_FATAL_FAILURE(build(folder));

  std::string questions;
  for (const std::string_view line : lines_of(answers)) {
    questions.append(line.substr(0, line.find(" => "))) += '\n';
  }
  const RunResult result = folder.run(folder.path("ink"), {}, questions);
  EXPECT_EQ(first_difference(answers, result.out), "") << result.err;
}

}  // namespace
}  // namespace tablewright::test
