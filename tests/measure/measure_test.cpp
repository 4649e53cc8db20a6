// Nothing here depends on how long anything takes: the arithmetic runs on recorded samples.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "latency/host/sandbox.h"
#include "latency/measure/experiment.h"
#include "latency/measure/setup.h"
#include "latency/measure/shares.h"
#include "latency/measure/sweep.h"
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

// Recorded on an Ice Lake Xeon. A load that takes five cycles, while the core's clock rises by a
// tenth after the third group.
constexpr Samples kLoad{.extra_rounds = 832,
                        .extra_adds = 4096,
                        .groups = {{{{1930, 5574}, {1892, 5566}},
                                    {{1958, 5644}, {1894, 5564}},
                                    {{1960, 5644}, {1894, 5566}},
                                    {{1776, 5116}, {1716, 5044}},
                                    {{1776, 5114}, {1716, 5044}},
                                    {{1776, 5114}, {1718, 5044}},
                                    {{1750, 5108}, {1714, 5044}}}}};

/// The same, with a snippet that is slower by a factor in its first few groups.
Samples slowed(double factor, std::size_t groups = kLoad.groups.size()) {
  Samples samples = kLoad;
  for (SampleGroup& group : std::span(samples.groups).first(groups)) {
    group.snippet.short_loop *= factor;
    group.snippet.long_loop *= factor;
  }
  return samples;
}

TEST(Samples, TheAddsCancelAChangeOfClock) {
  const Estimate found = estimate(kLoad).value();
  EXPECT_NEAR(found.cycles, (5116.0 - 1776) / 832 / ((5044.0 - 1716) / 4096), 1e-9);
  EXPECT_NEAR(found.cycles, 5, 0.1);
  EXPECT_LT(found.spread, 0.01);
}

TEST(Samples, OneDisturbedGroupIsLeftOutAndTwoAreNot) {
  EXPECT_TRUE(estimate(slowed(1.5, 1))->is_stable());
  EXPECT_NEAR(estimate(slowed(1.5, 1))->cycles, 4.94, 0.01);
  EXPECT_FALSE(estimate(slowed(1.5, 2))->is_stable());
}

TEST(Samples, LoopsThatTakeNoTimeGiveNothing) {
  EXPECT_TRUE(estimate(slowed(0, 1)));
  EXPECT_FALSE(estimate(slowed(0, 2)));
  EXPECT_FALSE(estimate({}));
}

/// Feeds an experiment the results in turn, over and over, until it concludes.
Measurement conclusion_of(const std::vector<TrialResult>& results, Setup setup = {{MachineState{}}},
                          bool may_be_eliminated = false) {
  Measurement measurement{.snippet = {.links = {Link{}}, .may_be_eliminated = may_be_eliminated}};
  Experiment experiment(measurement, std::move(setup));
  for (std::size_t run = 0; !experiment.is_concluded(); ++run) {
    experiment.record(results[run % results.size()]);
  }
  return measurement;
}

TEST(Experiment, ASteadyButDisturbedRunIsOutvoted) {
  const Measurement found =
      conclusion_of({{.samples = slowed(1.25)}, {.samples = kLoad}, {.samples = kLoad}});
  EXPECT_EQ(found.status, kMeasured);
  EXPECT_NEAR(found.cycles.value(), 4.94, 0.01);
}

TEST(Experiment, WideVectorsMustOutlastTheirWarmUp) {
  const TrialResult slow{.samples = slowed(4.5 / 4.94)};
  const TrialResult fast{.samples = slowed(3 / 4.94)};
  const std::vector runs{slow, slow, slow, fast, fast};
  EXPECT_NEAR(conclusion_of(runs).cycles.value(), 4.5, 0.01);
  EXPECT_NEAR(conclusion_of(runs, {{{.files = kYmmFile}}}).cycles.value(), 3, 0.01);
}

TEST(Experiment, NoiseGivesASpreadAndNoFigure) {
  const Measurement found = conclusion_of({{.samples = slowed(1.5, 3)}});
  EXPECT_EQ(found.status, kUnstable);
  EXPECT_FALSE(found.cycles);
  EXPECT_NEAR(found.spread.value(), 2.47, 0.01);
}

TEST(Experiment, OnlyAMoveMayTakeLessThanACycle) {
  EXPECT_EQ(conclusion_of({{.samples = slowed(0.05)}}).status, kUnstable);
  const Measurement move = conclusion_of({{.samples = slowed(0.05)}}, {{MachineState{}}}, true);
  EXPECT_NEAR(move.cycles.value(), 0.25, 0.01);
}

TEST(Experiment, AFigureThatALongerChainDoesNotRaiseIsAThroughput) {
  const tablewright::Setup setup{.states = {MachineState{}}, .delay = {0x90}};
  const TrialResult plain{.samples = kLoad};
  const Measurement latency = conclusion_of({plain, plain, {.samples = slowed(1.2)}}, setup);
  EXPECT_NEAR(latency.cycles.value(), 4.94, 0.01);
  const Measurement throughput = conclusion_of({plain}, setup);
  EXPECT_FALSE(throughput.cycles);
  EXPECT_THAT(throughput.reason, HasSubstr("throughput"));
}

TEST(Experiment, AChainThatGoesWrongMovesOnToTheNextState) {
  const FedAddress address{kRcx, 32};
  const TrialResult good{.samples = kLoad, .final_state = {.general = {0, 32}}};
  const std::vector<std::pair<TrialResult, MeasurementStatus>> troubles{
      {{.ending = Ending::kProtectionFault}, kFaulted},
      {{.ending = Ending::kArithmeticFault}, kFaulted},
      {{.samples = kLoad, .final_state = {.x87_status = 2}}, kUnstable},
      {{.samples = kLoad, .final_state = {.general = {0, 33}}}, kUnstable}};
  for (const auto& [bad, status] : troubles) {
    EXPECT_EQ(conclusion_of({bad, good, good}, {std::vector<MachineState>(1), address}).status,
              status);
    EXPECT_EQ(conclusion_of({bad, good, good}, {std::vector<MachineState>(2), address}).status,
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
        return {.snippet = snippet, .status = kMeasured, .cycles = cycles, .spread = 0.01};
      }
    }
    throw std::invalid_argument("no such snippet");
  }

  Sweep sweep() {
    Measurement pair = measured("CMP64rr", 2, "SETCCr");
    pair.text = {"cmpq %rcx, %rbx", "setb \"%bl\""};
    pair.code = {0x48, 0x39, 0xcb, 0x0f, 0x92, 0xc3};
    pair.own_cycles = 1;
    const Measurement skipped{.snippet = measured("CRC32r64r64", 0).snippet,
                              .text = {"crc32q"},
                              .reason = "the host lacks crc32"};
    return {.host_cpu = "skylake",
            .triple = std::string(table.triple),
            .measurements = {pair, skipped}};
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
  EXPECT_EQ(known.own_share(measured("IMUL64rr", 3)), 3);
  known.learn_from(with_setcc);
  EXPECT_FALSE(known.own_share(with_setcc));
  known.learn_from(measured("CMP64rr", 2.02, "SETCCr"));
  EXPECT_EQ(known.own_share(with_setcc), 3);
  // Alone, this partner's chain runs through its tied operand and not through the flags.
  known.learn_from(measured("CMOV_TO_VECTOR", 1));
  EXPECT_FALSE(known.own_share(pair));
}

TEST_F(LittleX86, APartnerThatWasMeasuredAloneIsSubtracted) {
  const Measurement alone = measured("IMUL64rr", 3);
  Measurement pair = measured("CRC32r64r64", 5);
  pair.snippet.links.push_back(alone.snippet.links.front());
  KnownLatencies known;
  known.learn_from(alone);
  EXPECT_EQ(known.own_share(pair), 2);
  pair.snippet.may_be_eliminated = true;
  EXPECT_FALSE(known.own_share(pair));
}

TEST_F(LittleX86, ADelayIsAnOrOfTheChainsVector) {
  const auto delay = [&](const std::string& opcode, const std::string& name, unsigned encoding) {
    Snippet snippet = measured(opcode, 0).snippet;
    Register named = *snippet.links.front().output.named;
    named.name = name;
    named.encoding = encoding;
    snippet.links.front().output.named = &named;
    return setup_for(snippet).delay;
  };
  // As llvm-mc encodes orps, {vex3} vorps and vpord.
  EXPECT_THAT(delay("PMULLDrr", "XMM9", 9), ElementsAre(0x45, 0x0f, 0x56, 0xc9));
  EXPECT_THAT(delay("VPADDDrr", "XMM3", 3), ElementsAre(0xc4, 0xe1, 0x60, 0x56, 0xdb));
  EXPECT_THAT(delay("VPADDDrr", "YMM9", 9), ElementsAre(0xc4, 0x41, 0x34, 0x56, 0xc9));
  EXPECT_THAT(delay("VPADDDrr", "ZMM3", 3), ElementsAre(0x62, 0xf1, 0x65, 0x48, 0xeb, 0xdb));
  for (const char* other : {"RBX", "MM3", "TMM3", "XMM19"}) {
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

TEST_F(LittleX86, TheCsvQuotesAndTheJsonHasNulls) {
  EXPECT_EQ(print_measurement_csv(sweep()),
            "opcode,status,cycles,own_cycles,spread,strategy,path,partner,may_be_eliminated,"
            "assembly,reason\n"
            "CMP64rr,measured,2.00,1.00,0.01,pair,$a -> EFLAGS,SETCCr,false,"
            "\"cmpq %rcx, %rbx; setb \"\"%bl\"\"\",\n"
            "CRC32r64r64,skipped,,,,tied,$a -> $d,,false,crc32q,the host lacks crc32\n");
  const auto json = nlohmann::json::parse(print_measurement_json(sweep()));
  EXPECT_EQ(json["version"], 1);
  EXPECT_EQ(json["measurements"][0]["own_cycles"], 1.0);
  EXPECT_EQ(json["measurements"][0]["assembly"], "cmpq %rcx, %rbx; setb \"%bl\"");
  EXPECT_TRUE(json["measurements"][1].at("cycles").is_null());
  EXPECT_THAT(print_measurement_table(sweep()), HasSubstr("(skipped: the host lacks crc32)\n"));
}

TEST_F(LittleX86, TheTableWarnsOfAChainThroughAStore) {
  Sweep stored = sweep();
  EXPECT_THAT(print_measurement_table(stored), testing::Not(HasSubstr("forwarding")));
  stored.measurements.front().snippet.links.front().output = {Port::Kind::kMemory};
  EXPECT_THAT(print_measurement_table(stored), HasSubstr("(forwarding varies"));
}

TEST_F(LittleX86, ExegesisReadsTheYaml) {
  if (reference_program().empty()) GTEST_SKIP() << "LLVM 22 is not installed";
  const TempFolder folder;
  Sweep skipped_first = sweep();
  std::ranges::reverse(skipped_first.measurements);
  folder.write("results.yaml", print_measurement_yaml(skipped_first));
  const RunResult run = folder.run(
      "llvm-exegesis-22", {"-mode=analysis", "-benchmarks-file=results.yaml",
                           "-analysis-numpoints=1", "-analysis-clusters-output-file=clusters.csv"});
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(folder.read("clusters.csv"),
              testing::ContainsRegex(",latency\n.*cmpq.*setb.*,1\\.00\n"));
  EXPECT_THAT(folder.read("clusters.csv"), testing::Not(HasSubstr("CRC32")));
}

#if TABLEWRIGHT_RUNS_SNIPPETS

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

/// Whether each snippet of a run got through all its rounds. A busy machine may make it unstable.
void expect_all_to_run(const std::string& description, const std::vector<std::string>& opcodes) {
  std::vector<std::string> arguments{"measure", "--format=json", description};
  arguments.insert(arguments.end(), opcodes.begin(), opcodes.end());
  const RunResult run = TempFolder().run(tablewright_program(), arguments);
  if (run.err.find("[missing-mc]") != std::string::npos) GTEST_SKIP() << run.err;
  ASSERT_EQ(run.status, 0) << run.err;
  std::vector<std::string> found;
  const auto json = nlohmann::json::parse(run.out);
  for (const auto& it : json["measurements"]) {
    EXPECT_THAT(it["reason"].get<std::string>(), testing::AnyOf("", "its timings disagree")) << it;
    const auto opcode = it["opcode"].get<std::string>();
    if (found.empty() || found.back() != opcode) found.push_back(opcode);
  }
  EXPECT_EQ(found, opcodes);
}

TEST(Measure, RunsADescriptionsSnippets) {
  expect_all_to_run(inputs() + "/little_x86.td", {"IMUL64rr", "CMP64rr"});
}

TEST(Measure, FindsValuesThatKeepX86sChainsValid) {
  if (llvm_checkout().empty()) GTEST_SKIP() << "LLVM_CHECKOUT is not set";
  expect_all_to_run(llvm_checkout() + "/lib/Target/X86/X86.td",
                    {"DIV8r", "IDIV64r", "DIV32m", "MOV64rm", "ADD64rm", "MOVZX32rm8", "MOVAPSrm",
                     "SQRTPDm", "XADD64rm", "MMX_PADDBrm", "MOV16mr", "CMP16ri"});
}

#endif

}  // namespace
}  // namespace tablewright::test
