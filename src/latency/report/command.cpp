// `tablewright report`: prints, merges and compares saved results.
#include "command/command.h"

#include <algorithm>

#include "command/lookup.h"
#include "latency/report/presenter.h"
#include "latency/results/host_snippets.h"
#include "latency/results/merging.h"
#include "latency/results/reading.h"
#include "model/target.h"

namespace tablewright {
namespace {

constexpr Flag kCompareFlag{.name = "compare",
                            .help = "Show only the rows that differ from the results in this file"};

void require_opcodes(const Results& results, std::span<const std::string> wanted) {
  std::vector<std::string_view> names;
  for (const OpcodeResults& it : results.opcodes) names.push_back(it.name);
  for (const std::string& name : wanted) {
    if (std::ranges::count(names, name) > 0) continue;
    fail(Location::kNowhere, "unknown-instruction", "the results have no '{}'{}", name,
         suggestions(name, names));
  }
}

Answer run_report(const Query& query) {
  const auto& definition = query.target.part<TargetDefinition>();
  if (definition.name != "X86") {
    fail(definition.record.error(
        "not-x86", "results are of X86's instructions, and this describes {}", definition.name));
  }
  std::vector<Results> sweeps;
  for (const auto& [path, text] : query.leading_files) {
    find_snippets(sweeps.emplace_back(read_results(path, text)), query.target);
  }
  const Results results = merge_results(std::move(sweeps));
  require_opcodes(results, query.arguments);
  std::optional<Results> other;
  if (query.flags.has(kCompareFlag))
    other = read_results(query.flags.text(kCompareFlag), query.input);
  return Presenter(query, results).present(results, query.arguments, {}, other ? &*other : nullptr);
}

}  // namespace

extern const Command kReportCommand{
    .name = "report",
    .help = "Print, merge or compare the results that measure saved, or make a patch of them",
    .run = run_report,
    .flags = {&kResultsFormatFlag, &kModelledCpuFlag, &kHtmlFlag, &kPatchFlag, &kCompareFlag,
              &kListSkippedFlag},
    .arguments = {.name = "OPCODE...",
                  .help = "Instructions, by name; without any, all of them",
                  .most = kAnyCount},
    .leading_files = {.name = "RESULTS.json...",
                      .help = "What 'measure --format json' wrote; several are merged",
                      .least = 1,
                      .most = kAnyCount},
    .side_output_flags = {&kHtmlFlag, &kPatchFlag},
    .input_flag = &kCompareFlag};

}  // namespace tablewright
