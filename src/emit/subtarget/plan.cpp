#include "emit/subtarget/plan.h"

#include <algorithm>

#include "emit/predicates/features.h"
#include "emit/subtarget/key_tables.h"
#include "model/instructions/instruction_set.h"
#include "model/predicates/fusions.h"
#include "model/predicates/subtarget_predicates.h"
#include "model/scheduling/processors.h"
#include "model/scheduling/resources.h"
#include "model/scheduling/sched_classes.h"
#include "model/subtarget/features.h"
#include "model/subtarget/subtarget_options.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright {
namespace {

/// Earlier releases have no condition on a feature, unless a fork has added it.
constexpr Releases kResolvesWithSubtarget = after(kLlvm21);
/// The targets of earlier releases repeat features freely.
constexpr Releases kWarnsOfRepeats = after(kLlvm20);

/// So that printing them cannot fail.
void read_predicates(const SchedCondition& condition, const InstrPredicates& predicates) {
  if (condition.kind == SchedCondition::Kind::kInstruction) predicates.of(*condition.subject);
  for (const SchedCondition& operand : condition.operands) read_predicates(operand, predicates);
}

void check_buffers(const ModelBuffers& buffers, const FieldWidths& widths) {
  if (const Record* unit = buffers.retire_unit) {
    widths.retire_count.fit(buffers.reorder_buffer_size, *unit, "reorder buffer's size");
    widths.retire_count.fit(buffers.retired_per_cycle, *unit, "number retired in a cycle");
  }
  std::size_t costs = 0;
  for (const RegisterFile& file : buffers.register_files) {
    const Record& record = *file.record;
    widths.register_file_count.fit(file.size, record, "number of registers");
    widths.register_file_count.fit(file.moves_eliminated_per_cycle, record, "number of free moves");
    widths.register_file_count.fit(costs += file.costs.size(), record, "number of costs");
    for (const RegisterFile::Cost& cost : file.costs) {
      widths.register_cost.fit(cost.registers, record, "cost of a register");
    }
  }
}

void check_model(const ProcessorModel& model, const Target& target) {
  const FieldWidths& widths = target.widths();
  for (const auto& [field, value] : model.settings) {
    if (value) widths.model_setting.read(*model.record, field);
  }
  for (const Resource& resource : target.part<SchedResources>().of(model).resources) {
    widths.resource_buffer.fit(resource.buffer_size, *resource.record, "buffer size");
  }
  check_buffers(target.part<CoreBuffers>().of(model), widths);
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
  check_feature_count(target);
  if (const auto check = key_table_format(target.release()).check) check(target);
  if (kWarnsOfRepeats.has(target.release())) {
    for (const Processor& processor : processors.all()) warn_of_repeats(processor, diagnostics);
  }
  for (const ProcessorModel& model : processors.models()) check_model(model, target);
  for (const SchedCondition& condition : classes.conditions()) {
    read_predicates(condition, target.part<InstrPredicates>());
  }
  return {target.release(),
          name,
          target.part<InstructionSet>().name_space(),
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
          plan_class_tables(target),
          kResolvesWithSubtarget.has(target.release()) ||
              std::ranges::any_of(classes.conditions(), &SchedCondition::has_feature)};
}

}  // namespace tablewright
