// -gen-dag-isel: the instruction selector of SelectionDAG.

#include "command/action.h"
#include "emit/dag_isel/build.h"
#include "emit/dag_isel/optimise.h"
#include "emit/dag_isel/print.h"
#include "model/target.h"

namespace tablewright {
namespace dag_isel {
namespace {

constexpr Flag kInstrumentCoverage{.name = "instrument-coverage",
                                   .help = "Make the selector print each pattern that it chooses",
                                   .kind = Flag::kSwitch};
constexpr Flag kOmitComments{.name = "omit-comments",
                             .help = "Leave offsets and comments out of the matcher table",
                             .kind = Flag::kSwitch};

Output generate(const Job& job) {
  const FieldWidths& widths = job.target.widths();
  Matcher matcher = build_matcher(job.target, widths, job.diagnostics);
  if (job.diagnostics.has_errors()) return {};
  factor(matcher);

  const SourceFiles& sources = job.records.sources;
  Plan plan{job.target.part<TargetDefinition>().name, matcher, Numbering(matcher, widths),
            std::nullopt, job.flags.is_on(kOmitComments) ? nullptr : &sources};
  if (job.flags.is_on(kInstrumentCoverage)) plan.coverage = plan_coverage(matcher, sources);
  return {print_selector(plan)};
}

}  // namespace
}  // namespace dag_isel

extern const Action kGenDagIsel{
    .name = "gen-dag-isel",
    .help = "The instruction selector for SelectionDAG",
    .run = dag_isel::generate,
    .flags = {&dag_isel::kInstrumentCoverage, &dag_isel::kOmitComments}};

}  // namespace tablewright
