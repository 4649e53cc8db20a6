#include "latency/measure/sweep.h"

#include <algorithm>
#include <set>

#include "base/diagnostics.h"
#include "latency/checker.h"
#include "latency/host/sandbox.h"
#include "latency/mc_client.h"
#include "latency/measure/experiment.h"
#include "latency/measure/setup.h"
#include "latency/measure/shares.h"
#include "latency/target_table.h"
#include "model/instructions/instruction_set.h"
#include "model/registers/registers.h"
#include "model/target.h"

namespace tablewright {

#if TABLEWRIGHT_RUNS_SNIPPETS

namespace {

/// Enough to make a fork cheap, and to put a tenth of a second between a snippet's runs.
constexpr std::size_t kBatchSize = 128;

void require_x86(const Target& target) {
  const auto& definition = target.part<TargetDefinition>();
  if (definition.name == "X86") return;
  fail(definition.record.error("not-x86",
                               "measure runs only X86's instructions, and this describes {}; "
                               "'tablewright snippets' writes its snippets for another harness",
                               definition.name));
}

SnippetOptions without_harness_registers(const Target& target, SnippetOptions options) {
  // The timing loop has the first two, and gives the others, which are APX's, no value.
  const NameList forbidden = "R14 R15 R1[6-9] R2[0-9] R3[01]";
  for (const Register& named : target.part<Registers>().all()) {
    if (forbidden.contains(named.name)) options.forbidden.push_back(&named);
  }
  return options;
}

/// Snippets that test the partners, each on a path that it takes in one of `measurements`.
std::vector<Measurement> partner_snippets(std::span<const Measurement> measurements,
                                          const InstructionSet& instructions,
                                          SnippetGenerator& every_path) {
  std::set<OpcodePath> paths;
  std::set<unsigned> opcodes;
  for (const Measurement& measurement : measurements) {
    if (measurement.snippet.strategy == Strategy::kStoreThenLoad) continue;
    for (const Link& partner : std::span(measurement.snippet.links).subspan(1)) {
      opcodes.insert(paths.emplace(partner).first->opcode);
    }
  }
  std::vector<Measurement> tests;
  for (const unsigned opcode : opcodes) {
    for (Snippet& snippet : every_path.generate(instructions.all()[opcode]).snippets) {
      if (paths.contains(OpcodePath(snippet.links.front()))) tests.push_back({std::move(snippet)});
    }
  }
  return tests;
}

/// Gives each measurement its text, and then either an experiment or the reason to skip it.
std::vector<Experiment> prepare(std::span<Measurement> measurements, const McTarget& machine,
                                const Obstacles& obstacles, SnippetChecker& checker) {
  std::vector<ConcreteInstruction> instructions;
  for (const Measurement& measurement : measurements) {
    for (const Link& link : measurement.snippet.links) instructions.push_back(link.instruction);
  }
  const std::vector<Translation> translations = McClient().translate(machine, instructions);

  std::vector<Experiment> experiments;
  std::span rest(translations);
  for (Measurement& measurement : measurements) {
    const std::size_t links = measurement.snippet.links.size();
    std::optional<std::string> problem;
    for (const Translation& link : rest.first(links)) {
      measurement.text.push_back(link.text);
      measurement.code.insert(measurement.code.end(), link.code.begin(), link.code.end());
      if (link.code.empty()) problem = link.problem;
    }
    if (problem) measurement.code.clear();
    rest = rest.subspan(links);
    if (std::ranges::any_of(measurement.text, &std::string::empty)) measurement.text.clear();
    if (const std::optional<std::string> obstacle = obstacles.find(measurement.snippet)) {
      measurement.reason = *obstacle;
    } else if (problem) {
      measurement.reason = *problem;
    } else if (const std::optional<SnippetFault> fault = checker.check(measurement.snippet)) {
      measurement.reason = "a fault in Tablewright: " + fault->message;
    } else {
      experiments.emplace_back(measurement, setup_for(measurement.snippet));
    }
  }
  return experiments;
}

/// False if it was interrupted. Those that need another run wait for the next batch.
bool run_all(std::span<Experiment> experiments, const SweepOptions& options) {
  Interruption interruption;
  const SandboxLimits limits{.should_stop = [&] { return interruption.has_come(); }};
  std::vector<Experiment*> open;
  std::size_t started = 0;
  while (started < experiments.size() || !open.empty()) {
    if (limits.should_stop()) return false;
    options.on_progress(started - open.size(), experiments.size());
    while (open.size() < kBatchSize && started < experiments.size()) {
      open.push_back(&experiments[started++]);
    }
    std::vector<Trial> trials;
    for (const Experiment* experiment : open) trials.push_back(experiment->next_trial());
    const std::vector<TrialResult> results = run_trials(trials, limits);
    for (std::size_t index = 0; index < results.size(); ++index)
      open[index]->record(results[index]);
    std::erase_if(open, [](const Experiment* it) { return it->is_concluded(); });
  }
  return true;
}

bool was_not_reached(const Measurement& measurement) {
  return measurement.status == MeasurementStatus::kSkipped && measurement.reason.empty();
}

void share_out(std::span<Measurement> measurements) {
  KnownLatencies known;
  for (const Measurement& measurement : measurements) known.learn_from(measurement);
  for (Measurement& measurement : measurements)
    measurement.own_cycles = known.own_share(measurement);
}

}  // namespace

SweepResult run_sweep(const Target& target, std::span<const Instruction* const> opcodes,
                      const SweepOptions& options) {
  require_x86(target);
  const TargetTable table = table_of(target);
  const HostProcessor host = McClient().host();

  SweepResult result{.sweep = {.host_cpu = host.name, .triple = std::string(table.triple)}};
  std::vector<Measurement>& all = result.sweep.measurements;
  SnippetOptions wanted = without_harness_registers(target, options.snippets);
  SnippetGenerator generator(target, table, wanted);
  for (const Instruction* opcode : opcodes) {
    OpcodeSnippets found = generator.generate(*opcode);
    if (found.refusal) result.refused.push_back({opcode, *found.refusal});
    for (Snippet& snippet : found.snippets) all.push_back({std::move(snippet)});
  }

  // The partners run first, so that an interrupted sweep has its shares too.
  wanted.all_paths = true;
  SnippetGenerator every_path(target, table, wanted);
  const std::vector<Measurement> partners =
      partner_snippets(all, target.part<InstructionSet>(), every_path);
  all.insert(all.begin(), partners.begin(), partners.end());

  SnippetChecker checker(target, table);
  std::vector<Experiment> experiments =
      prepare(all, {.triple = result.sweep.triple}, Obstacles(target, host.features), checker);
  result.sweep.was_interrupted = !run_all(experiments, options);
  share_out(all);
  all.erase(all.begin(), all.begin() + std::ssize(partners));
  std::erase_if(all, was_not_reached);
  return result;
}

#else

SweepResult run_sweep(const Target&, std::span<const Instruction* const>, const SweepOptions&) {
  fail(
      Location::kNowhere, "unsupported-host",
      "measure runs snippets only on x86-64 Linux; 'tablewright snippets' writes them on any host");
}

#endif

}  // namespace tablewright
