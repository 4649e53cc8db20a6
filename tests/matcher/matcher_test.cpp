// Compiles a generated matcher in each of its modes against LLVM's MC layer, and runs it.
#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <span>
#include <sstream>

#include "support/generated_code.h"
#include "support/places.h"
#include "support/run.h"

namespace tablewright::test {
namespace {

/// As inputs/kit_assembler.cpp prints them. The reference's matcher gives these too.
constexpr std::string_view kAnswers = R"(plain : add r1 r2 sp => ADD r1 r2 r3
plain : add r1 r2 => ADD r1 r1 r2
plain : add r1 r2 15 => ADDN r1 r2 15
plain +big : add r1 r2 15 => ADDN r1 r2 15
plain +big : add r1 r2 16 => ADDB r1 r2 16
plain : add r1 r2 16 => needs big
plain : add r1 r2 256 => not a "nibble" at 3
plain +big : add r1 r2 256 => not a byte at 3
plain : add r1 5 r2 => invalid at 2
plain : add r1 => invalid at 2
plain : add r1 r1 r1 r1 => invalid at 4
plain : mul r0 r1 => needs mul
plain : mul r2 r3 => needs big mul
plain +mul : mul r0 5 => not low at 2
plain : inc ne r1 r1 => INC r1 r1 2
plain : inc r1 r1 => INC r1 r1 7
plain : inc eq r1 r2 => not tied at 3
plain : inc r1 r2 => not tied at 2
plain : inc r1 eq => invalid at 2
plain : sel r2 => SEL r2 7 7
plain : sel r2 ne => SEL r2 7 2
plain : sel eq r2 => SEL r2 1 7
plain : mov r0 r1 => MOV r0 r1
plain reversed : mov r0 r1 => MOV r1 r0
plain : lea [ r1 ] => LEA r1
plain : lea [ r2 ] => not low at 2
plain +big : lea [ r2 ] => LEA r2
plain : clear r1 zero .w => CLEAR r1
plain : clear r1 0 .word => CLEAR r1
plain : clear r1 1 .word => not zero at 2
plain : swap r1 r1 => refused late
plain +mul : push r3 => refused early
plain : push r3 => needs mul
plain : old => OLD
plain +big : older => OLDER (deprecated)
plain : only eq => invalid at 1
plain all : only eq => needs mul
plain +mul : only eq => ONLY 1
plain : twice 21 => TWICE 42
plain : nop => ADDN r0 r0 0
plain : pop sp => ADDN r3 r3 4
plain : pop r2 => invalid at 1
plain : plus r0 r1 => ADD r0 r0 r1
plain +mul : times r0 r1 => MUL r0 r1
plain : times r0 r1 => unknown
plain reversed : put r0 r1 => MOV r1 r0
plain : put r0 r1 => unknown
plain : mop => unknown, did you mean: mov, nop, pop?
plain : mull => unknown
plain +mul : mull => unknown, did you mean: mul?
plain ask : plus => known
plain ask : mul => unknown
plain ask +mul : mul => known
plain inline : add r1 r2 3 => constraints r0 r1 m2
plain inline : inc eq r1 r2 => not tied at 3
near : add r1 r2 15 => ADDN r1 r2 15
near : add r1 r2 16 => near: (invalid at 3) (invalid at 3) (not a "nibble" at 3) (needs big)
near : add r1 => near: (lacks MCK_All) (lacks MCK_All) (lacks MCK_All)
near : add 1 2 3 => near:
near : mul r2 r1 => near: (needs big mul)
near +mul : mul r2 r1 => near: (not low at 1) (needs big)
near : sel r2 ne => SEL r2 7 2
near : swap r1 r1 => near: (refused late)
near +mul : push r3 => near: (refused early)
near : push r3 => near:
near +big : old => OLD (deprecated)
near : ad => unknown, did you mean: add?
near inline : add r1 r2 3 => constraints r0 r1 m2
operand_first : r1 = r2 => COPY_TO r1 r2
operand_first : r1 = 5 => invalid at 2
operand_first : ADD r1 r2 r3 => ADD r1 r2 r3
operand_first : inc eq r1 r1 => INC r1 r1 1
operand_first : inc eq r1 r2 => not tied at 3
operand_first : inc r1 r1 => invalid at 1
)";

/// Where the reference's matcher is wrong, and the modes in which it is wrong or does not compile.
constexpr std::string_view kOwnAnswers = R"(plain : widest r0 r0 r0 r0 r1 => WIDEST r0 r0 r0 r0 r1 7
plain : widest r0 r0 r0 r0 r1 5 => invalid at 6
plain : widest r0 r0 r0 r0 r1 eq 5 => invalid at 7
near : widest r0 r0 r0 r0 r1 5 => near: (invalid at 6)
near : widest r0 r0 r0 r0 r1 eq 5 => near: (invalid at 7)
near : widest r0 r0 r0 r0 1 eq 5 => near:
plain : step r0 r0 => STEP_LOW r0 r0
plain : step r0 r1 => STEP r0 r1
plain : across r1 r1 => MIXED r1 r1
plain : across r0 r1 => not tied at 2
plain : back r1 r1 => BACK r1 r1
plain : back r1 r2 => not tied at 2
plain : keep r1 r2 => not tied at 2
plain : keep r1 => KEEP r1 r1
plain : keep => KEEP r3 r3
plain : late 4 r1 5 r1 => LATE 4 4 r1 5 r1
plain : late 4 r1 5 r2 => not tied at 4
plain : mac r1 r2 r3 r1 => MAC r1 r2 r3 r1
plain : mac r1 r2 r1 => MAC r1 r1 r2 r1
plain : mac r1 r2 r2 => not tied at 3
plain : echo r1 r1 r1 => ECHO r1
plain : echo r1 r2 r1 => not tied at 2
plain : echo r1 r1 r2 => not tied at 3
plain : hole 5 => HOLE 0 0 5
plain : rank r1 => RANK 2
plain : odd => needs odd
plain +big : odd => ODD
plain +big +mul : odd => needs odd
plain inline : sel r2 ne => constraints r0 m2
plain inline : across r1 r1 => constraints r0 r1
near inline : inc r1 r1 => constraints r0
operand_first : INC eq r1 r1 => INC r1 r1 1
operand_first +big : old => OLD (deprecated)
anywhere : r1 spin => SPIN r1 7 0
anywhere : r1 spin ne => SPIN r1 2 0
anywhere : r1 spin 5 => invalid at 2
anywhere : inc r1 r1 => INC r1 r1 7
anywhere : inc eq r1 r1 => INC r1 r1 1
anywhere : inc r1 r2 => not tied at 2
anywhere : sel r2 ne => SEL r2 7 2
anywhere : eq go r1 ne r1 => GO r1 r1 1 2
anywhere : eq go r1 r1 => GO r1 r1 1 7
anywhere : go r1 ne r1 => GO r1 r1 7 2
anywhere : go r1 r1 => GO r1 r1 7 7
anywhere : go r1 r2 => not tied at 2
anywhere : eq go r1 ne r2 => not tied at 4
anywhere ask : go => known
anywhere inline : r1 spin eq => constraints r0 m1
anywhere inline : go r1 ne r1 => constraints r0 m3
anywhere_near : r1 spin => SPIN r1 7 0
anywhere_near : go r1 ne r1 => GO r1 r1 7 2
anywhere_near : go 5 r1 => near: (invalid at 1)
anywhere_near : eq go 5 r1 => near: (invalid at 2)
custom : mov ? r1 => MOV r2 r1
custom : twice ? => TWICE 0
custom : inc ne r1 r1 => INC r1 r1 2
bare : add r1 r2 3 => ADDN r1 r2 3 unfinished
bare : plus r1 r2 => unknown
bare : back r1 r2 => not tied at 2
bare ask : add => known
bare reversed : add r1 r2 3 => unknown
bare reversed ask : add => unknown
bare_near : add r1 r2 3 => ADDN r1 r2 3 unfinished
bare_near : lea [ r1 => near: (lacks MCK__93_)
bare_near inline : mov r1 r2 => constraints r0 r1
)";

/// The development tree numbers omitted operands in another way, and reports far misses.
constexpr std::string_view kNewestAnswers = R"(near_24 : sel r2 => SEL r2 7 7
near_24 : sel r2 ne => SEL r2 7 2
near_24 : sel eq r2 => SEL r2 1 7
near_24 : widest r0 r0 r0 r0 r1 => WIDEST r0 r0 r0 r0 r1 7
near_24 inline : sel r2 ne => constraints r0 m2
near_24 : mov 1 2 => near: (invalid at 1)
near_24 : mov 1 => near: (invalid at 1)
near_24 : widest r0 r0 r0 r0 1 eq 5 => near: (invalid at 5)
near_24 : add r1 r2 r3 r3 r3 => near: (invalid at 3) (invalid at 4) (invalid at 3) (invalid at 3)
near_24 : add r1 r2 r3 r3 => near: (invalid at 4)
)";

std::string description() { return project_root() + "/tests/matcher/inputs/kit.td"; }

struct Mode {
  std::string name;
  std::vector<std::string> flags;
};

/// The first `kSharedModes` are those of `kAnswers`.
std::vector<Mode> all_modes() {
  return {{"plain", {}},
          {"near", {"-asmparsernum=1"}},
          {"operand_first", {"-DOPERAND_FIRST", "-DNO_OPTIONAL"}},
          {"anywhere", {"-DOPERAND_FIRST"}},
          {"anywhere_near", {"-DOPERAND_FIRST", "-asmparsernum=1"}},
          {"custom", {"-asmparsernum=2"}},
          {"bare", {"-DBARE", "-DNO_OPTIONAL"}},
          {"bare_near", {"-DBARE", "-DNO_OPTIONAL", "-asmparsernum=1"}},
          {"near_24", {"--llvm-release=24", "-asmparsernum=1"}}};
}
constexpr std::size_t kSharedModes = 3;

/// `tblgen` writes the matchers. The other tables are always ours.
void build(const TempFolder& folder, const std::string& tblgen, std::span<const Mode> modes,
           const std::string& compiler_flag) {
  for (const auto& [action, output] : {std::pair{"-gen-register-info", "KitGenRegisterInfo.inc"},
                                       {"-gen-instr-info", "KitGenInstrInfo.inc"},
                                       {"-gen-subtarget", "KitGenSubtargetInfo.inc"}}) {
    generate(folder, description(), action, output, {"-DOPERAND_FIRST"});
  }
  for (auto [name, flags] : modes) {
    flags.insert(flags.end(), {"-gen-asm-matcher", description(), "-I", llvm_include_folder(), "-o",
                               name + ".inc"});
    const RunResult result = folder.run(tblgen, flags);
    ASSERT_EQ(result.status, 0) << result.err;
  }
  compile_with_llvm(folder, "matcher/inputs/kit_assembler.cpp", "assembler", {compiler_flag});
}

std::string questions_of(std::string_view answers) {
  std::istringstream lines{std::string(answers)};
  std::string questions;
  for (std::string line; std::getline(lines, line);) {
    questions += line.substr(0, line.find(" => ")) + '\n';
  }
  return questions;
}

std::string random_questions() {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the same on every run.
  const auto any_of = [&](std::initializer_list<const char*> words) {
    return words.begin()[random() % words.size()];
  };
  std::string questions;
  for (int i = 0; i < 20000; ++i) {
    questions += any_of({"plain", "near", "operand_first"});
    for (const char* option : {" +mul", " +big", " reversed"}) questions += any_of({"", option});
    questions +=
        any_of({" : add", " : plus", " : mul", " : times", " : inc", " : sel", " : put", " : lea [",
                " : clear", " : swap", " : push", " : older", " : pop", " : r1"});
    for (unsigned count = random() % 5; count > 0; --count) {
      questions +=
          any_of({" r0", " r1", " r2", " r3", " r3", " 0", " 16", " 256", " eq", " ]", " .w"});
    }
    questions += '\n';
  }
  return questions;
}

// One test, so that ours is compiled once.
TEST(Matcher, MatchesAndBlamesInEachMode) {
  const TempFolder ours;
  const std::vector<Mode> modes = all_modes();
  ASSERT_NO_FATAL_FAILURE(build(ours, tblgen_program(), modes, "-DALL_MODES"));
  for (const std::string_view answers : {kAnswers, kOwnAnswers, kNewestAnswers}) {
    const RunResult result = ours.run("./assembler", {}, questions_of(answers));
    EXPECT_EQ(result.out, std::string(answers)) << result.err;
  }

  if (reference_program().empty()) GTEST_SKIP() << "llvm-tblgen-22 is not installed";
  const TempFolder theirs;
  ASSERT_NO_FATAL_FAILURE(build(theirs, reference_program(), std::span(modes).first(kSharedModes),
                                "-Wno-unused-variable"));
  const std::string questions = questions_of(kAnswers) + random_questions();
  const RunResult found = ours.run("./assembler", {}, questions);
  ASSERT_EQ(found.status, 0) << found.err;
  ASSERT_EQ(std::ranges::count(found.out, '\n'), std::ranges::count(questions, '\n'));
  std::istringstream found_lines(found.out);
  std::istringstream wanted_lines(theirs.run("./assembler", {}, questions).out);
  for (std::string line, wanted; std::getline(found_lines, line);) {
    std::getline(wanted_lines, wanted);
    ASSERT_EQ(line, wanted);
  }
}

}  // namespace
}  // namespace tablewright::test
