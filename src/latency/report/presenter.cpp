#include "latency/report/presenter.h"

#include <optional>

#include "command/lookup.h"
#include "latency/patch/patch.h"
#include "latency/report/page.h"
#include "latency/report/printers.h"
#include "latency/report/summary.h"
#include "model/scheduling/processors.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

const Processor& processor_behind(const Results& results, const Target& target) {
  // LLVM names a hybrid processor after its larger cores.
  if (results.runs.front().core_kind == "efficiency") {
    fail(Location::kNowhere, "unknown-processor",
         "the model of '{}' may not be that of its efficiency cores; name theirs with --cpu",
         results.cpu);
  }
  if (const Processor* found = target.part<Processors>().find(results.cpu)) return *found;
  fail(Location::kNowhere, "unknown-processor",
       "the description lacks the host's processor, '{}'; choose another with --cpu", results.cpu);
}

std::string print_as(std::string_view format, const Report& report) {
  if (format == "csv") return print_results_csv(report);
  if (format.starts_with("yaml"))
    return print_results_yaml(report, format == "yaml" && report.has_throughput);
  return format == "json" ? print_results_json(report) : print_results_table(report);
}

}  // namespace

Presenter::Presenter(const Query& query, const Results& results)
    : query_(query), format_(query.flags.text(kResultsFormatFlag)) {
  if (query.flags.has(kModelledCpuFlag)) {
    processor_ = &find_processor(query.target, query.flags.text(kModelledCpuFlag));
    return;
  }
  processor_ = query.target.part<Processors>().find(results.modelled_cpu);
  if (processor_ == nullptr && (query.flags.has(kHtmlFlag) || query.flags.has(kPatchFlag))) {
    processor_ = &processor_behind(results, query.target);
  }
}

Answer Presenter::present(const Results& results, std::span<const std::string> shown,
                          std::span<const OpcodeSnippets> refused, const Results* other) const {
  std::optional<Comparison> comparison;
  if (processor_ != nullptr) comparison.emplace(query_.target, *processor_, results);
  const Report report =
      make_report(results, comparison ? &*comparison : nullptr, other, shown, query_.target);
  const bool lists_names = query_.flags.is_on(kListSkippedFlag) || !query_.arguments.empty();
  Answer answer{.text = print_as(format_, report),
                .remarks = print_results_summary(report, refused, lists_names)};
  if (format_ == "yaml" && report.has_throughput) {
    answer.remarks +=
        "The YAML has only the throughputs. --format yaml-latency gives the latencies.\n";
  }
  if (query_.flags.has(kHtmlFlag))
    answer.side_outputs[&kHtmlFlag] = page_text(report, query_.records.sources);
  if (!query_.flags.has(kPatchFlag)) return answer;
  // The results took minutes, and are good without it.
  Diagnostics troubles;
  troubles.attempt([&] {
    ModelPatch patch = make_patch(query_, results, *comparison, query_.arguments);
    answer.side_outputs[&kPatchFlag] = std::move(patch.text);
    answer.remarks += patch.remarks;
  });
  answer.late_errors.assign(troubles.all().begin(), troubles.all().end());
  return answer;
}

}  // namespace tablewright
