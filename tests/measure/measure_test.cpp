// Nothing here depends on how long anything takes: the arithmetic runs on recorded samples.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "latency/host/core.h"
#include "latency/host/sandbox.h"
#include "latency/measure/experiment.h"
#include "latency/measure/setup.h"
#include "latency/measure/shares.h"
#include "latency/report/printers.h"
#include "latency/snippets/generator.h"
#include "latency/target_table.h"
#include "model/instructions/instruction.h"
#include "model/registers/registers.h"
#include "model/target.h"
#include "support/description.h"
#include "support/places.h"
#include "support/run.h"

namespace tablewright::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using enum MeasurementStatus;

constexpr double kQuietRate = 5;

/// A run of a snippet that takes so many cycles, on a core that issues six NOPs in one. The first
/// few samples may be of another kind.
struct Recorded {
  double cycles;
  double nop_rate = 6;
  std::size_t odd_samples = 0;
  double odd_cycles = 0;
  double odd_nop_rate = 6;

  Samples samples() const {
    Samples made{.extra_rounds = 800, .extra_adds = 4000, .nops = 12000, .count = 24};
    for (std::size_t i = 0; i < made.count; ++i) {
      // The core's clock creeps up meanwhile.
      const auto ticks = [&](double it) {
        return static_cast<std::uint32_t>(it * (0.8 - 0.001 * i));
      };
      const double round = i < odd_samples ? odd_cycles : cycles;
      const std::uint32_t nops = ticks(12000 / (i < odd_samples ? odd_nop_rate : nop_rate));
      made.room[i] = {nops,
                      {ticks(2100), ticks(6100)},
                      {ticks(100 + 400 * round), ticks(100 + 1200 * round)},
                      nops};
    }
    return made;
  }
};

std::optional<Estimate> estimate_of(const Recorded& run) {
  return estimate(run.samples(), kQuietRate);
}

TEST(Samples, TheAddsCancelAChangeOfClockAndAFewDisturbedOnesAreLeftOut) {
  for (const Recorded& run : {Recorded{5}, Recorded{5, 6, 5, 40}}) {
    EXPECT_NEAR(estimate_of(run)->cycles, 5, 0.01);
    EXPECT_LT(estimate_of(run)->spread, 0.01);
  }
  EXPECT_FALSE(estimate_of({5, 6, 10, 8})->is_tight());
}

TEST(Samples, ThoseBesideSlowNopsDoNotCount) {
  const Estimate some = estimate_of({8, 6, 10, 13.5, 3}).value();
  EXPECT_NEAR(some.cycles, 8, 0.01);
  EXPECT_TRUE(some.is_tight() && !some.is_contended);
  EXPECT_TRUE(estimate_of({8, 6, 14, 13.5, 3})->is_contended);
}

TEST(Samples, LoopsThatTakeNoTimeGiveNothing) {
  EXPECT_TRUE(estimate_of({5, 6, 4, 0}));
  EXPECT_FALSE(estimate_of({5, 6, 12, 0}));
  EXPECT_FALSE(estimate({}, kQuietRate));
}

TEST(NopRates, AQuietCoreIsKnownByItsBestRunsOrByItsWidth) {
  NopRates rates(6);
  for (int run = 0; run < 80; ++run) rates.observe(Recorded{1, 3}.samples());
  EXPECT_NEAR(rates.least_quiet(), 3.3, 0.01);
  rates.observe(Recorded{1, 12}.samples());
  EXPECT_NEAR(rates.least_quiet(), 3.3, 0.01);
  for (int run = 0; run < 20; ++run) rates.observe(Recorded{1, 6}.samples());
  EXPECT_NEAR(rates.least_quiet(), 5.25, 0.1);
}

TrialResult run_of(const Recorded& run) { return {.samples = run.samples()}; }

/// Feeds an experiment the results in turn, over and over, until it concludes.
Measurement conclusion_of(const std::vector<TrialResult>& results, Setup setup = {{MachineState{}}},
                          Snippet snippet = {.links = {Link{}}}) {
  Measurement measurement{std::move(snippet)};
  Experiment experiment(measurement, std::move(setup));
  for (std::size_t run = 0; !experiment.is_concluded(); ++run) {
    const TrialResult& result = results[run % results.size()];
    experiment.record(result, estimate(result.samples, kQuietRate));
  }
  return measurement;
}

Timed throughput_from(const std::vector<TrialResult>& results) {
  return conclusion_of(results, {{MachineState{}}}, {Strategy::kCopies, std::vector<Link>(12)})
      .round;
}

TEST(Experiment, ASteadyButDisturbedRunIsOutvoted) {
  const Measurement found =
      conclusion_of({run_of({7}), run_of({5}), run_of({5}), run_of({5}), run_of({5})});
  EXPECT_NEAR(found.round.cycles.value(), 5, 0.01);
}

TEST(Experiment, WideVectorsMustOutlastTheirWarmUp) {
  std::vector runs(16, run_of({3}));
  std::fill_n(runs.begin(), 3, run_of({4.5}));
  EXPECT_NEAR(conclusion_of(runs).round.cycles.value(), 3, 0.01);
}

TEST(Experiment, NoiseGivesASpreadAndNoFigure) {
  const Timed found = conclusion_of({run_of({5}), run_of({7})}).round;
  EXPECT_EQ(found.status, kUnstable);
  EXPECT_FALSE(found.cycles);
  EXPECT_NEAR(found.spread.value(), 2, 0.01);
}

TEST(Experiment, ASharedCoreGivesAWholeLatencyOrAFlag) {
  EXPECT_NEAR(conclusion_of({run_of({8, 3})}).round.cycles.value(), 8, 0.01);
  EXPECT_EQ(conclusion_of({run_of({13.5, 3})}).round.reason, "another thread shared the core");
  EXPECT_EQ(throughput_from({run_of({12, 3})}).reason, "another thread shared the core");
  const Timed again =
      conclusion_of({run_of({13.5, 3}), run_of({13.5, 3}), run_of({8}), run_of({8})}).round;
  EXPECT_NEAR(again.cycles.value(), 8, 0.01);
}

TEST(Experiment, AnOddThroughputStandsUnlessTheCoreIsSavingPower) {
  TrialResult odd = run_of({12 * 0.42});
  TrialResult third = run_of({4});
  EXPECT_EQ(throughput_from({odd}).status, kMeasured);
  for (TrialResult* it : {&odd, &third}) {
    it->samples.plain_loads = 4000;
    it->samples.working_loads = 4800;
  }
  EXPECT_EQ(throughput_from({odd}).reason, "the core held back to save power");
  EXPECT_NEAR(throughput_from({odd, third}).cycles.value(), 4, 0.01);
}

TEST(Experiment, OnlyAMoveMayTakeLessThanACycle) {
  EXPECT_EQ(conclusion_of({run_of({0.25})}).round.status, kUnstable);
  const Snippet move{.links = {Link{}}, .may_be_eliminated = true};
  EXPECT_NEAR(conclusion_of({run_of({0.25})}, {{MachineState{}}}, move).round.cycles.value(), 0.25,
              0.01);
}

TEST(Experiment, WhatALongerChainFailsToAddIsSlack) {
  const auto slack = [](double plain, double delayed) {
    Measurement measurement{{.links = {Link{}}}};
    Experiment experiment(measurement, {.states = {MachineState{}}, .delay = {0x90}});
    while (!experiment.is_concluded()) {
      const TrialResult result = run_of({experiment.next_trial().code.empty() ? plain : delayed});
      experiment.record(result, estimate(result.samples, kQuietRate));
    }
    EXPECT_NEAR(measurement.round.cycles.value(), plain, 0.01);
    return measurement.slack;
  };
  EXPECT_EQ(slack(5, 7), 0);
  EXPECT_NEAR(slack(4.9, 6), 0.9, 0.01);
  EXPECT_NEAR(slack(17, 17), 4, 0.01);
}

TEST(Experiment, AChainThatGoesWrongMovesOnToTheNextState) {
  const FedAddress address{kRcx, 32};
  const TrialResult good{.samples = Recorded{5}.samples(), .final_state = {.general = {0, 32}}};
  const std::vector<std::pair<TrialResult, MeasurementStatus>> troubles{
      {{.ending = Ending::kProtectionFault}, kFaulted},
      {{.ending = Ending::kArithmeticFault}, kFaulted},
      {{.samples = Recorded{5}.samples(), .final_state = {.x87_status = 2}}, kUnstable},
      {{.samples = Recorded{5}.samples(), .final_state = {.general = {0, 33}}}, kUnstable}};
  for (const auto& [bad, status] : troubles) {
    EXPECT_EQ(
        conclusion_of({bad, good, good}, {std::vector<MachineState>(1), address}).round.status,
        status);
    EXPECT_EQ(
        conclusion_of({bad, good, good}, {std::vector<MachineState>(2), address}).round.status,
        kMeasured);
  }
}

std::string inputs() { return project_root() + "/tests/measure/inputs"; }

class LittleX86 : public testing::Test {
 protected:
  /// Its snippet with that partner, or its first, as if it had taken so long.
  Measurement measured(const std::string& opcode, double cycles, std::string_view partner = "") {
    const Instruction& instruction = *choose_opcodes(target, {&opcode, 1}).front();
    for (const Snippet& snippet : generator.generate(instruction).snippets) {
      if (partner.empty() || snippet.links.back().instruction.instruction->name == partner) {
        return {.snippet = snippet, .round = {.status = kMeasured, .cycles = cycles}};
      }
    }
    throw std::invalid_argument("no such snippet");
  }

  Measurement copies(const std::string& opcode, double cycles) {
    const Instruction& instruction = *choose_opcodes(target, {&opcode, 1}).front();
    return {.snippet = generator.generate_copies(instruction).value(),
            .round = {.status = kMeasured, .cycles = cycles}};
  }

  Description description{"include \"little_x86.td\"\n", {inputs()}};
  Target target{description.records()};
  TargetTable table = table_of(target);
  SnippetGenerator generator{target, table, {}};
};

TEST_F(LittleX86, AShareNeedsThePartnersOwnPath) {
  const Measurement pair = measured("PTESTrr", 7, "CMOV_TO_VECTOR");
  const Measurement with_setcc = measured("BT64rr", 4, "SETCCr");
  KnownLatencies known;
  EXPECT_EQ(known.result_of(measured("IMUL64rr", 3)).own, 3);
  known.learn_from(with_setcc);
  EXPECT_FALSE(known.result_of(with_setcc).own);
  known.learn_from(measured("CMP64rr", 2.02, "SETCCr"));
  EXPECT_EQ(known.result_of(with_setcc).own, 3);
  // Alone, this partner's chain runs through its tied operand and not through the flags.
  known.learn_from(measured("CMOV_TO_VECTOR", 1));
  EXPECT_FALSE(known.result_of(pair).own);
  EXPECT_EQ(known.result_of(pair).at_most, 6);
}

TEST_F(LittleX86, ALittleSlackLeavesAFigureAndMuchLeavesABound) {
  Measurement chain = measured("PMULLDrr", 4.9);
  chain.slack = 0.9;
  EXPECT_EQ(KnownLatencies().result_of(chain).own, 4.9);
  EXPECT_NEAR(KnownLatencies().result_of(chain).at_least.value(), 4, 1e-9);
  chain.slack = 2;
  EXPECT_FALSE(KnownLatencies().result_of(chain).own);
  EXPECT_NEAR(KnownLatencies().result_of(chain).at_most.value(), 2.9, 1e-9);
}

TEST_F(LittleX86, CopiesHaveResultsOfTheirOwnAndAreABoundIfTooFew) {
  // Of three registers, one is the input that they share.
  const Measurement two = copies("IMUL64rr", 3);
  ASSERT_EQ(two.snippet.links.size(), 2);
  const auto& first = two.snippet.links[0].instruction.operands;
  const auto& second = two.snippet.links[1].instruction.operands;
  EXPECT_NE(first[0].named_register, second[0].named_register);
  EXPECT_EQ(second[0].named_register, second[1].named_register);
  EXPECT_EQ(first[2].named_register, second[2].named_register);

  const auto result = [&](double latency) {
    return throughput_of(two,
                         std::vector{KnownLatencies().result_of(measured("IMUL64rr", latency))});
  };
  EXPECT_EQ(result(1).figure(), 1.5);
  EXPECT_TRUE(result(3).is_bound);
}

TEST_F(LittleX86, APartnerThatWasMeasuredAloneIsSubtracted) {
  const Measurement alone = measured("IMUL64rr", 3);
  Measurement pair = measured("CRC32r64r64", 5);
  pair.snippet.links.push_back(alone.snippet.links.front());
  KnownLatencies known;
  known.learn_from(alone);
  EXPECT_EQ(known.result_of(pair).own, 2);
  pair.snippet.may_be_eliminated = true;
  EXPECT_FALSE(known.result_of(pair).own);
}

TEST_F(LittleX86, ADelayWorksOnTheChainsRegister) {
  const auto delay = [&](const std::string& opcode, const std::string& name, unsigned encoding) {
    Snippet snippet = measured(opcode, 0).snippet;
    Register named = *snippet.links.front().input.named;
    named.name = name;
    named.encoding = encoding;
    snippet.links.front().input.named = &named;
    std::vector<std::uint8_t> twice = setup_for(snippet).delay;
    twice.resize(twice.size() / kCyclesOfDelay);
    return twice;
  };
  // As llvm-mc encodes orps, {vex3} vorps, vpord, por and not.
  EXPECT_THAT(delay("PMULLDrr", "XMM9", 9), ElementsAre(0x45, 0x0f, 0x56, 0xc9));
  EXPECT_THAT(delay("VPADDDrr", "XMM3", 3), ElementsAre(0xc4, 0xe1, 0x60, 0x56, 0xdb));
  EXPECT_THAT(delay("VPADDDrr", "YMM9", 9), ElementsAre(0xc4, 0x41, 0x34, 0x56, 0xc9));
  EXPECT_THAT(delay("VPADDDrr", "ZMM3", 3), ElementsAre(0x62, 0xf1, 0x65, 0x48, 0xeb, 0xdb));
  EXPECT_THAT(delay("PMULLDrr", "MM3", 3), ElementsAre(0x0f, 0xeb, 0xdb));
  EXPECT_THAT(delay("IMUL64rr", "R9B", 9), ElementsAre(0x49, 0xf7, 0xd1));
  for (const char* other : {"EFLAGS", "K1", "TMM3", "XMM19"}) {
    EXPECT_THAT(delay("VPADDDrr", other, 3), testing::IsEmpty()) << other;
  }
}

TEST_F(LittleX86, NeedsComeFromPredicatesAndEncodingsAndPreferencesDoNot) {
  const auto obstacle = [&](const std::string& opcode, const std::vector<std::string>& features) {
    return Obstacles(target, features).find(measured(opcode, 0).snippet).value_or("");
  };
  EXPECT_EQ(obstacle("IMUL64rr", {}), "");
  EXPECT_EQ(obstacle("CRC32r64r64", {"avx"}), "the host lacks crc32");
  EXPECT_EQ(obstacle("CRC32r64r64", {"crc32"}), "");
  EXPECT_EQ(obstacle("PMULLDrr", {}), "the host lacks sse4.1");
  EXPECT_EQ(obstacle("PMULLDrr", {"avx", "sse4.1"}), "");
  EXPECT_EQ(obstacle("VPADDDrr", {"sse4.1"}), "the host lacks avx");
}

TEST_F(LittleX86, ExegesisReadsTheYamlOfEitherKind) {
  if (reference_program().empty()) GTEST_SKIP() << "LLVM 22 is not installed";
  Results results{
      .cpu = "skylake",
      .triple = std::string(table.triple),
      .opcodes = {{"CRC32r64r64", {{.snippet = measured("CRC32r64r64", 0).snippet}}},
                  {"CMP64rr", {KnownLatencies().result_of(measured("CMP64rr", 2, "SETCCr"))}}}};
  results.opcodes[0].paths[0].round.reason = "the host lacks crc32";
  const auto clusters = [&] {
    const TempFolder folder;
    folder.write("results.yaml",
                 print_results_yaml(make_report(results, nullptr, nullptr, {}, target),
                                    results.opcodes[0].throughput.has_value()));
    const RunResult run =
        folder.run("llvm-exegesis-22",
                   {"-mode=analysis", "-benchmarks-file=results.yaml", "-analysis-numpoints=1",
                    "-analysis-clusters-output-file=clusters.csv"});
    EXPECT_EQ(run.status, 0) << run.err;
    return folder.read("clusters.csv");
  };
  EXPECT_THAT(clusters(),
              testing::AllOf(testing::ContainsRegex(",latency\n.*cmpq.*setb.*,1\\.00\n"),
                             testing::Not(HasSubstr("CRC32"))));
  results.opcodes[0].throughput = throughput_of(copies("CRC32r64r64", 3), {});
  EXPECT_THAT(clusters(),
              testing::ContainsRegex(",inverse_throughput\n.*crc32q.*crc32q.*,1\\.50\n"));
}

TEST(Cores, CpuidTellsTheKindsApart) {
  EXPECT_EQ(kind_of_core({.leaf_1a_eax = 0x2000'0001}), CoreKind::kOnly);
  EXPECT_EQ(kind_of_core({.leaf_7_edx = 0x8000, .leaf_1a_eax = 0x2000'0001}),
            CoreKind::kEfficiency);
  EXPECT_EQ(kind_of_core({.leaf_7_edx = 0x8000, .leaf_1a_eax = 0x4000'0001}),
            CoreKind::kPerformance);
  EXPECT_EQ(kind_of_core({0, 0, 0x4000'0001, 0x1000'0002}), CoreKind::kEfficiency);
  EXPECT_EQ(kind_of_core({0, 0, 0x4000'0001, 0x0000'0002}), CoreKind::kPerformance);
}

TEST(Cores, TheChoiceIsAPerformanceCoreUnlessAnotherIsAskedFor) {
  const std::vector<Core> cores{
      {9, CoreKind::kEfficiency}, {2, CoreKind::kPerformance}, {3, CoreKind::kPerformance}};
  EXPECT_EQ(choose_core(cores, "").number, 2);
  EXPECT_EQ(choose_core(cores, "efficiency").number, 9);
  EXPECT_EQ(choose_core(cores, "3").number, 3);
  EXPECT_EQ(failure_code([&] { choose_core(cores, "4"); }), "unknown-core");
}

#if TABLEWRIGHT_RUNS_SNIPPETS

TEST(Cores, AChildStaysOnThePinnedOneUntilItIsLetGo) {
  const auto allowed = [] {
    return TempFolder().run("grep", {"Cpus_allowed_list", "/proc/self/status"}).out;
  };
  const std::string before = allowed();
  {
    const PinnedCore pinned("");
    EXPECT_EQ(allowed(), "Cpus_allowed_list:\t" + std::to_string(pinned.core().number) + "\n");
  }
  EXPECT_EQ(allowed(), before);
}

TEST(Interruption, ASignalWaitsToBeAskedFor) {
  Interruption interruption;
  EXPECT_FALSE(interruption.has_come());
  raise(SIGTERM);
  EXPECT_TRUE(interruption.has_come());
  raise(SIGTERM);  // It must not end the process once the object is gone, either.
}

using Code = std::vector<std::uint8_t>;
const Code kIncrement{0x48, 0xff, 0xc0};  // inc %rax

std::vector<Ending> endings_of(const std::vector<Code>& codes, const SandboxLimits& limits = {}) {
  std::vector<Trial> trials;
  for (const Code& code : codes) trials.push_back({code});
  std::vector<Ending> endings;
  for (const TrialResult& result : run_trials(trials, limits)) endings.push_back(result.ending);
  return endings;
}

FinalState final_state_of(const Code& code, const MachineState& state) {
  const TrialResult result = run_trials(std::vector<Trial>{{code, state}}, {}).at(0);
  EXPECT_EQ(result.ending, Ending::kFinished);
  return result.final_state;
}

TEST(Sandbox, AFaultAHangAndASystemCallEachCostOneSnippet) {
  const std::vector<std::pair<Code, Ending>> troubles{
      {{0x0f, 0x0b}, Ending::kIllegalInstruction},               // ud2
      {{0x48, 0x8b, 0x00}, Ending::kProtectionFault},            // mov (%rax), %rax
      {{0x48, 0xf7, 0xf1}, Ending::kArithmeticFault},            // div %rcx
      {{0xcc}, Ending::kOtherSignal},                            // int3
      {{0xeb, 0xfe}, Ending::kOutOfTime},                        // jmp .
      {{0xb8, 39, 0, 0, 0, 0x0f, 0x05}, Ending::kSystemCall},    // getpid
      {{0xb8, 231, 0, 0, 0, 0x0f, 0x05}, Ending::kSystemCall}};  // exit_group
  for (const auto& [code, ending] : troubles) {
    EXPECT_THAT(endings_of({kIncrement, code, kIncrement}),
                ElementsAre(Ending::kFinished, ending, Ending::kFinished));
  }
}

TEST(Sandbox, TellsEndingsApartThoughSigchldWasIgnored) {
  std::signal(SIGCHLD, SIG_IGN);
  EXPECT_THAT(endings_of({{0x0f, 0x0b}}), ElementsAre(Ending::kIllegalInstruction));  // ud2
}

TEST(Sandbox, AJobIsNotBlamedForWhatAnEarlierOneDid) {
  bool is_spoilt = false;
  const auto job = [&](std::size_t) {
    if (std::exchange(is_spoilt, true)) __builtin_trap();
  };
  EXPECT_THAT(run_in_sandbox(3, job, {}),
              testing::AllOf(testing::SizeIs(3), testing::Each(Ending::kFinished)));
}

TEST(Sandbox, AStopKeepsWhatHasFinished) {
  const Mapping shared(sizeof(bool), Mapping::Sharing::kWithChildren);
  volatile bool& is_at_third = *shared.as<bool>();
  const auto job = [&](std::size_t index) {
    if (index != 2) return;
    while (true) is_at_third = true;
  };
  const SandboxLimits limits{std::chrono::hours(1), [&] { return is_at_third; }};
  EXPECT_THAT(run_in_sandbox(4, job, limits), ElementsAre(Ending::kFinished, Ending::kFinished));
}

TEST(Harness, TheLoopKeepsRcxAndTheFlags) {
  // adc $0, %rcx; stc. The carry of each round must reach the next, also across the loop's end.
  const Code code{0x48, 0x83, 0xd1, 0x00, 0xf9};
  const TrialResult result = run_trials(std::vector<Trial>{{code}}, {}).at(0);
  const std::uint64_t rounds =
      result.samples.extra_rounds * kLongLoopFactor / (kLongLoopFactor - 1);
  EXPECT_EQ(result.final_state.general[kRcx], rounds - 1);
}

TEST(Harness, RegistersAndScratchMemoryStartAsTheStateSays) {
  MachineState state{.vector = {7, 0}, .memory = {0, 9}, .files = kMmxFile};
  state.general[kRsi] = kScratchAddress;
  state.general[13] = 5;
  const Code code{0x48, 0x8b, 0x46, 0x08,        // mov 8(%rsi), %rax
                  0x66, 0x4c, 0x0f, 0x7e, 0xf9,  // movq %xmm15, %rcx
                  0x48, 0x0f, 0x7e, 0xfa,        // movq %mm7, %rdx
                  0x4c, 0x89, 0xeb};             // mov %r13, %rbx
  const FinalState found = final_state_of(code, state);
  EXPECT_THAT(std::vector(found.general.begin(), found.general.begin() + 4),
              ElementsAre(9, 7, 7, 5));
}

TEST(Harness, DenormalsAreFlushed) {
  const Code code{0xf2, 0x0f, 0x58, 0xc1,         // addsd %xmm1, %xmm0
                  0x66, 0x48, 0x0f, 0x7e, 0xc0};  // movq %xmm0, %rax
  EXPECT_EQ(final_state_of(code, {.general = {1}, .vector = {1, 1}}).general[kRax], 0);
}

TEST(Harness, TheX87StatusShowsBadValuesAndAnEmptyStack) {
  const Code divide{0xd8, 0xf1};  // fdiv %st(1), %st
  EXPECT_EQ(final_state_of(divide, {.x87 = 1, .files = kX87File}).x87_status & 0x5f, 0);
  EXPECT_EQ(final_state_of(divide, {.x87 = 0, .files = kX87File}).x87_status & 0x5f, 0x01);
  EXPECT_EQ(final_state_of(divide, {}).x87_status & 0x5f, 0x41);
}

/// Whether each opcode's first snippet and its copies got through all its rounds. A busy machine
/// may make it unstable.
void expect_all_to_run(const std::string& description, const std::vector<std::string>& opcodes) {
  std::vector<std::string> arguments{"measure", "--throughput", "--format=json", description};
  arguments.insert(arguments.end(), opcodes.begin(), opcodes.end());
  const RunResult run = TempFolder().run(tablewright_program(), arguments);
  if (run.err.find("[missing-mc]") != std::string::npos) GTEST_SKIP() << run.err;
  ASSERT_EQ(run.status, 0) << run.err;
  std::vector<std::string> found;
  const auto json = nlohmann::json::parse(run.out);
  for (const auto& it : json["measurements"]) {
    const auto opcode = it["opcode"].get<std::string>();
    if (!found.empty() && found.back() == opcode) continue;
    found.push_back(opcode);
    EXPECT_THAT(it["reason"].get<std::string>(),
                testing::AnyOf("", "its timings disagree", "another thread shared the core"))
        << it;
    EXPECT_THAT(it["throughput_status"].get<std::string>(),
                testing::AnyOf("measured", "unstable", ""))
        << it;
  }
  EXPECT_THAT(json["date"].get<std::string>(), testing::MatchesRegex("[-0-9]{10}T[:0-9]{8}Z"));
  EXPECT_TRUE(json["host"].is_string() && json["load"].is_number() && json["seed"] == 0) << run.out;
  EXPECT_EQ(found, opcodes);
}

TEST(Measure, RunsADescriptionsSnippets) {
  expect_all_to_run(inputs() + "/little_x86.td", {"IMUL64rr", "CMP64rr"});
}

TEST(Measure, FindsValuesThatKeepX86sChainsValid) {
  if (llvm_checkout().empty()) GTEST_SKIP() << "LLVM_CHECKOUT is not set";
  expect_all_to_run(llvm_checkout() + "/lib/Target/X86/X86.td",
                    {"DIV8r", "IDIV64r", "DIV32m", "MOV64rm", "ADD64rm", "MOVZX32rm8", "MOVAPSrm",
                     "SQRTPDm", "XADD64rm", "MMX_PADDBrm", "MOV16mr", "CMP16ri", "SQRT_F",
                     "MUL_FrST0", "ADD_FPrST0", "ST_FP64m", "COMISSrr", "PTESTrr"});
}

#endif

}  // namespace
}  // namespace tablewright::test
