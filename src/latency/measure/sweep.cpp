#include "latency/measure/sweep.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <set>
#include <thread>

#include "base/diagnostics.h"
#include "latency/checker.h"
#include "latency/host/core.h"
#include "latency/host/sandbox.h"
#include "latency/judging/figures.h"
#include "latency/mc_client.h"
#include "latency/measure/experiment.h"
#include "latency/measure/setup.h"
#include "latency/measure/shares.h"
#include "latency/results/host_snippets.h"
#include "latency/results/merging.h"
#include "latency/target_table.h"
#include "model/instructions/instruction_set.h"
#include "model/registers/registers.h"
#include "model/scheduling/processors.h"
#include "model/target.h"

namespace tablewright {

#if TABLEWRIGHT_RUNS_SNIPPETS

namespace {

using Clock = std::chrono::steady_clock;

/// Enough to make a fork cheap, and to put a twentieth of a second between a snippet's runs.
constexpr std::size_t kBatchSize = 128;

/// Another thread mostly leaves the core within a second, so a run that met one is dropped. That
/// may cost this long, and as long again as the runs that counted. Beyond it, such runs count too.
constexpr std::chrono::seconds kPatienceWithThreads{3};
constexpr std::chrono::milliseconds kPauseForThreads{10};

void require_x86(const Target& target) {
  const auto& definition = target.part<TargetDefinition>();
  if (definition.name == "X86") return;
  fail(definition.record.error("not-x86",
                               "measure runs only X86's instructions, and this describes {}; "
                               "'tablewright snippets' writes its snippets for another harness",
                               definition.name));
}

double issue_width_of(const Target& target, std::string_view cpu) {
  const Processor* processor = target.part<Processors>().find(cpu);
  return processor != nullptr ? issue_width(*processor->model) : 0;
}

/// The snippets of one opcode.
struct Subject {
  const Instruction* instruction;
  std::vector<Measurement> chains = {};
  /// Why there are none.
  std::optional<Refusal> refusal = {};
  std::optional<Measurement> copies = {};
};

bool was_reached(const Measurement& measurement) {
  return measurement.round.status != MeasurementStatus::kSkipped ||
         !measurement.round.reason.empty();
}

/// Nothing if the sweep ended before it.
std::optional<OpcodeResults> results_of(const Subject& subject, const KnownLatencies& known) {
  OpcodeResults opcode{std::string(subject.instruction->name)};
  std::vector<double> rough;
  for (const Measurement& chain : subject.chains) {
    if (!was_reached(chain)) continue;
    opcode.paths.push_back(known.result_of(chain));
    rough.push_back(chain.rough_cycles - static_cast<double>(chain.snippet.links.size() - 1));
  }
  put_slowest_first(opcode, rough);
  if (subject.copies && was_reached(*subject.copies)) {
    opcode.throughput = throughput_of(*subject.copies, opcode.paths);
    if (subject.refusal) {
      const std::string& all = subject.copies->assembly;
      opcode.paths.push_back({.assembly = all.substr(0, all.find("; ")),
                              .round = {.reason = std::string(text_of(*subject.refusal).words)}});
    }
  }
  return opcode.paths.empty() ? std::nullopt : std::optional(std::move(opcode));
}

}  // namespace

class Sweeper::Bench {
 public:
  Bench(const Target& target, SweepOptions options)
      : target_(target),
        options_(std::move(options)),
        pinned_(options_.core),
        host_(McClient().host()),
        table_(table_of(target)),
        generator_(target, table_, options_for_host(target, options_.snippets)),
        checker_(target, table_),
        obstacles_(target, host_.features),
        nop_rates_(issue_width_of(target, host_.name)) {
    if (std::ranges::count(host_.features, "amx-tile") != 0 && !ask_for_tiles()) {
      obstacles_.bar_tiles();
    }
  }

  Results blank() const {
    Circumstances run{.date = fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr))),
                      .host = describe_host(),
                      .load = load_average(),
                      .seed = options_.snippets.seed,
                      .core = pinned_.core().number,
                      .core_kind = std::string(name_of(pinned_.core().kind))};
    for (const Register* it : options_.snippets.forbidden) run.forbidden.push_back(it->name);
    return {.cpu = host_.name, .triple = std::string(table_.triple), .runs = {std::move(run)}};
  }

  void fill(Sweep& sweep, std::span<const Instruction* const> opcodes) {
    std::vector<Subject> subjects;
    for (const Instruction* opcode : opcodes) subjects.push_back(subject_for(*opcode));
    // The partners run first, so that an interrupted sweep has its shares too.
    std::vector<Measurement> partners = partner_snippets(subjects);
    std::vector<Measurement*> all;
    for (Measurement& it : partners) all.push_back(&it);
    for (Subject& subject : subjects) {
      for (Measurement& it : subject.chains) all.push_back(&it);
      if (subject.copies) all.push_back(&*subject.copies);
    }
    std::vector<Experiment> experiments = prepare(all);
    sweep.results.was_interrupted = !run_all(experiments);

    KnownLatencies known;
    for (const Measurement* it : all) known.learn_from(*it);
    for (const Subject& subject : subjects) {
      if (subject.refusal) sweep.refused.push_back({subject.instruction, {}, subject.refusal});
      if (auto opcode = results_of(subject, known))
        sweep.results.opcodes.push_back(std::move(*opcode));
    }
  }

 private:
  Subject subject_for(const Instruction& opcode) {
    OpcodeSnippets found = generator_.generate(opcode);
    const auto cannot_run = [&](const Snippet& it) { return obstacles_.find(it).has_value(); };
    if (!options_.snippets.all_paths && std::ranges::all_of(found.snippets, cannot_run)) {
      found.snippets.resize(std::min<std::size_t>(found.snippets.size(), 1));
    }
    Subject subject{.instruction = &opcode, .refusal = found.refusal};
    for (Snippet& it : found.snippets) subject.chains.push_back({std::move(it)});
    if (!options_.with_throughput) return subject;
    if (auto copies = generator_.generate_copies(opcode)) subject.copies = {std::move(*copies)};
    return subject;
  }

  /// Snippets that test the partners, each on a path that it takes beside one of the subjects.
  std::vector<Measurement> partner_snippets(std::span<const Subject> subjects) {
    std::set<OpcodePath> paths;
    std::set<unsigned> opcodes;
    for (const Subject& subject : subjects) {
      for (const Measurement& chain : subject.chains) {
        if (chain.snippet.strategy == Strategy::kStoreThenLoad) continue;
        for (const Link& partner : std::span(chain.snippet.links).subspan(1)) {
          opcodes.insert(paths.emplace(partner).first->opcode);
        }
      }
    }
    std::vector<Measurement> tests;
    for (const unsigned opcode : opcodes) {
      for (Snippet& it :
           generator_.generate(target_.part<InstructionSet>().all()[opcode]).snippets) {
        if (paths.contains(OpcodePath(it.links.front()))) tests.push_back({std::move(it)});
      }
    }
    return tests;
  }

  /// Gives each measurement its text, and then either an experiment or the reason to skip it.
  std::vector<Experiment> prepare(std::span<Measurement* const> measurements) {
    std::vector<const Snippet*> snippets;
    for (Measurement* it : measurements) {
      it->round.reason = obstacles_.find(it->snippet).value_or("");
      // Of copies that will not run, the first has all the text that is shown.
      if (!it->round.reason.empty() && it->snippet.strategy == Strategy::kCopies) {
        it->snippet.links.resize(1);
      }
      snippets.push_back(&it->snippet);
    }
    std::vector<Translation> translations = translate_snippets(table_.triple, snippets);

    std::vector<Experiment> experiments;
    for (std::size_t i = 0; i < measurements.size(); ++i) {
      Measurement& it = *measurements[i];
      it.assembly = std::move(translations[i].text);
      it.code = std::move(translations[i].code);
      if (it.round.reason.empty()) it.round.reason = translations[i].problem;
      if (it.round.reason.empty()) it.round.reason = fault_of(it.snippet);
      if (it.round.reason.empty()) experiments.emplace_back(it, setup_for(it.snippet));
    }
    return experiments;
  }

  std::string fault_of(const Snippet& snippet) {
    if (snippet.strategy == Strategy::kCopies) return "";
    const std::optional<SnippetFault> fault = checker_.check(snippet);
    return fault ? "a fault in Tablewright: " + fault->message : "";
  }

  /// False if it was interrupted. Those that need another run wait for the next batch.
  bool run_all(std::span<Experiment> experiments) {
    Interruption interruption;
    const SandboxLimits limits{.should_stop = [&] { return interruption.has_come(); }};
    std::vector<Experiment*> open;
    std::size_t started = 0;
    while (started < experiments.size() || !open.empty()) {
      if (limits.should_stop()) return false;
      options_.on_progress(started - open.size(), experiments.size());
      while (open.size() < kBatchSize && started < experiments.size()) {
        open.push_back(&experiments[started++]);
      }
      run_batch(open, limits);
      std::erase_if(open, [](const Experiment* it) { return it->is_concluded(); });
    }
    return true;
  }

  void run_batch(std::span<Experiment* const> batch, const SandboxLimits& limits) {
    const Clock::time_point start = Clock::now();
    std::vector<Trial> trials;
    for (const Experiment* experiment : batch) trials.push_back(experiment->next_trial());
    const std::vector<TrialResult> results = run_trials(trials, limits);
    for (const TrialResult& result : results) nop_rates_.observe(result.samples);

    const bool is_patient = patience_.count() > 0;
    const double least_quiet = nop_rates_.least_quiet();
    double contended = 0;
    for (std::size_t i = 0; i < results.size(); ++i) {
      const std::optional<Estimate> run = estimate(results[i].samples, least_quiet);
      const bool is_contended = run && run->is_contended;
      contended += is_contended;
      if (!is_contended || !is_patient) batch[i]->record(results[i], run);
    }
    const double quiet_part = 1 - contended / batch.size();
    const double dropped_part = is_patient ? 1 - quiet_part : 0;
    if (dropped_part > 0.5) std::this_thread::sleep_for(kPauseForThreads);
    patience_ += (quiet_part - dropped_part) * (Clock::now() - start);
  }

  const Target& target_;
  SweepOptions options_;
  PinnedCore pinned_;
  HostProcessor host_;
  TargetTable table_;
  SnippetGenerator generator_;
  SnippetChecker checker_;
  Obstacles obstacles_;
  NopRates nop_rates_;
  std::chrono::duration<double> patience_ = kPatienceWithThreads;
};

Sweeper::Sweeper(const Target& target, SweepOptions options) {
  require_x86(target);
  bench_ = std::make_unique<Bench>(target, std::move(options));
  blank_ = bench_->blank();
}

Sweep Sweeper::run(std::span<const Instruction* const> opcodes) {
  Sweep sweep{blank_, {}};
  bench_->fill(sweep, opcodes);
  return sweep;
}

#else

class Sweeper::Bench {};

Sweeper::Sweeper(const Target&, SweepOptions) {
  fail(
      Location::kNowhere, "unsupported-host",
      "measure runs snippets only on x86-64 Linux; 'tablewright snippets' writes them on any host");
}

Sweep Sweeper::run(std::span<const Instruction* const>) { return {blank_, {}}; }

#endif

Sweeper::~Sweeper() = default;

}  // namespace tablewright
