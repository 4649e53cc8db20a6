#include "emit/subtarget/plan.h"

#include <algorithm>

#include "emit/feature_numbers.h"
#include "emit/predicates/lost_negations.h"
#include "model/predicates/fusions.h"
#include "model/predicates/instr_predicates.h"
#include "model/predicates/subtarget_predicates.h"
#include "model/scheduling/completeness.h"
#include "model/scheduling/core_buffers.h"
#include "model/scheduling/processors.h"
#include "model/scheduling/resources.h"
#include "model/scheduling/sched_classes.h"
#include "model/subtarget/features.h"
#include "model/subtarget/subtarget_options.h"
#include "model/target.h"
#include "model/target_definition.h"
#include "records/record.h"

namespace tablewright {
namespace {

/// This also reads each predicate, so that printing it cannot fail.
void check_predicates(const Target& target, Diagnostics& diagnostics) {
  LostNegations negations(diagnostics);
  for (const SchedCondition& condition : target.part<SchedClasses>().conditions()) {
    negations.search(condition, target.part<InstrPredicates>());
  }
  for (const SubtargetPredicate& function : target.part<SubtargetPredicates>().all()) {
    for (const SubtargetRule& rule : function.rules) negations.search(*rule.predicate);
    negations.search(*function.otherwise);
  }
}

void warn_of_repeats(const Processor& processor, Diagnostics& diagnostics) {
  std::vector<const Feature*> seen;
  for (const auto* list : {&processor.features, &processor.tune_features}) {
    for (const Feature* feature : *list) {
      if (std::ranges::find(seen, feature) != seen.end()) {
        diagnostics.report(warning(processor.record->where, "repeated-feature",
                                   "processor \"{}\" lists \"{}\" more than once", processor.name,
                                   feature->name));
      }
      seen.push_back(feature);
    }
  }
}

}  // namespace

SubtargetPlan plan_subtarget(const Target& target, Diagnostics& diagnostics) {
  const std::string_view name = target.part<TargetDefinition>().name;
  const auto& processors = target.part<Processors>();
  const auto& classes = target.part<SchedClasses>();
  const auto& resources = target.part<SchedResources>();
  const auto& buffers = target.part<CoreBuffers>();
  check_completeness(target, diagnostics);
  target.part<PredicateFunctions>();  // Generated code calls them, so their errors count here too.
  check_feature_count(target.part<Features>());
  for (const Processor& processor : processors.all()) warn_of_repeats(processor, diagnostics);

  check_predicates(target, diagnostics);
  return {name,
          processors,
          classes,
          resources,
          buffers,
          target.part<InstrPredicates>(),
          target.part<SubtargetPredicates>(),
          target.part<FeatureOptions>(),
          target.part<ModeSwitches>(),
          target.part<Fusions>().all(),
          sched_condition_prologue(target.records()),
          plan_itinerary_tables(target),
          plan_class_tables(target)};
}

}  // namespace tablewright
