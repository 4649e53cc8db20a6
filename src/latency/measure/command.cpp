// `tablewright measure`: runs a sweep, and reports on it.
#include "command/command.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "latency/measure/sweep.h"
#include "latency/patch/patch.h"
#include "latency/report/presenter.h"
#include "model/instructions/instruction.h"

namespace tablewright {
namespace {

constexpr Flag kThroughputFlag{.name = "throughput",
                               .help = "Also measure each opcode's reciprocal throughput",
                               .kind = Flag::kSwitch};
constexpr Flag kCoreFlag{
    .name = "core",
    .help = "Run on this logical processor, or on a 'performance' or an 'efficiency' core"};
constexpr Flag kPathsOfSkippedFlag{
    .name = "all-paths",
    .help = "Give a row to every path even of an opcode that the host cannot run",
    .kind = Flag::kSwitch};

/// A shared write may change only if all its users agree, so a patch for a few needs the others
/// too. Those may lead to more, as a load form does to its register form and that to its write's
/// users.
void add_witnesses(const Query& query, const Processor& processor, Sweeper& sweeper,
                   Results& results) {
  while (!results.was_interrupted) {
    Comparison comparison(query.target, processor, results);
    std::vector<const Instruction*> witnesses =
        witnesses_for(query.target, comparison, query.arguments);
    std::erase_if(witnesses, [&](const Instruction* it) {
      return std::ranges::count(results.opcodes, it->name, &OpcodeResults::name) > 0;
    });
    Results more = sweeper.run(witnesses).results;
    results.was_interrupted = more.was_interrupted;
    if (more.opcodes.empty()) break;
    std::ranges::move(more.opcodes, std::back_inserter(results.opcodes));
  }
}

Answer run(const Query& query) {
  const auto show_progress = [&](std::size_t done, std::size_t total) {
    query.show_progress(fmt::format("Ran {} of {} snippets; Ctrl-C keeps them", done, total));
  };
  std::vector<const Instruction*> opcodes = choose_opcodes(query.target, query.arguments);
  std::set<const Instruction*> seen;
  std::erase_if(opcodes, [&](const Instruction* it) { return !seen.insert(it).second; });

  Sweeper sweeper(query.target,
                  {snippet_options(query.target, query.flags), query.flags.text(kCoreFlag),
                   query.flags.is_on(kThroughputFlag), show_progress});
  const Presenter presenter(query, sweeper.blank());
  auto [results, refused] = sweeper.run(opcodes);
  if (query.flags.has(kPatchFlag) && !query.arguments.empty()) {
    add_witnesses(query, *presenter.processor(), sweeper, results);
  }
  query.show_progress("");
  // What is saved must give the same patch again.
  const bool shows_witnesses = query.flags.text(kResultsFormatFlag) == "json";
  Answer answer =
      presenter.present(results, shows_witnesses ? std::span<const std::string>() : query.arguments,
                        refused, nullptr);
  answer.is_negative = results.was_interrupted;
  return answer;
}

}  // namespace

extern const Command kMeasureCommand{
    .name = "measure",
    .help = "Run X86's snippets on this machine, and give their costs in cycles",
    .run = run,
    .flags = {&kThroughputFlag, &kResultsFormatFlag, &kModelledCpuFlag, &kHtmlFlag, &kPatchFlag,
              &kCoreFlag, &kSeedFlag, &kForbidFlag, &kPathsOfSkippedFlag, &kListSkippedFlag},
    .arguments = {.name = "OPCODE...",
                  .help = "Instructions, by name; without any, all of them",
                  .most = kAnyCount},
    .side_output_flags = {&kHtmlFlag, &kPatchFlag}};

}  // namespace tablewright
