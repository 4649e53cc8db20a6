#include "model/scheduling/completeness.h"

#include <algorithm>

#include "model/field_key.h"
#include "model/instructions/instruction_set.h"
#include "model/scheduling/instruction_classes.h"
#include "model/scheduling/processors.h"
#include "model/scheduling/sched_classes.h"
#include "model/target.h"

namespace tablewright {
namespace {

/// By class.
std::vector<bool> described_on(const ProcessorModel& model, const Target& target) {
  const std::span<const InstructionClass> classes = target.part<InstructionClasses>().all();
  const std::deque<SchedClass>& with_lists = target.part<SchedClasses>().all();
  const auto is_here = [&](const OperandLists* it) { return it->model->record == model.record; };
  std::vector<bool> described(classes.size());
  for (std::size_t i = 0; i < classes.size(); ++i) {
    described[i] = !with_lists[i].lists->writes.empty() ||
                   (model.has_itineraries && classes[i].itinerary != classes[0].itinerary) ||
                   std::ranges::any_of(with_lists[i].overrides, is_here);
  }
  return described;
}

Diagnostic undescribed(const Instruction& instruction, const ProcessorModel& model) {
  return instruction.record
      ->error("incomplete-model", "'{}' claims to be complete, but says nothing of '{}'",
              model.name, instruction.name)
      .note(model.record->where,
            "give the instruction 'Sched<[...]>', an 'InstRW' or 'hasNoSchedulingInfo', or list "
            "one of its predicates in the model's 'UnsupportedFeatures', or clear 'CompleteModel'");
}

}  // namespace

void check_completeness(const Target& target, Diagnostics& diagnostics) {
  const auto& classes = target.part<InstructionClasses>();
  const FieldKey own_list(target.records(), "SchedRW");
  for (const ProcessorModel& model : target.part<Processors>().models()) {
    if (!model.is_complete) continue;
    const std::vector<bool> described = described_on(model, target);
    const std::vector<const Record*> unsupported = model.record->get_records("UnsupportedFeatures");
    for (const Instruction& instruction : target.part<InstructionSet>().all()) {
      const unsigned index = classes.index_of(instruction);
      if (described[index] || instruction.has(InstructionFlag::kHasNoSchedulingInfo)) continue;
      // An empty list is a way to say that nothing is known yet.
      if (index == 0 && !own_list.find(*instruction.record).is_unset()) continue;
      const std::vector<const Record*> needs = instruction.predicates();
      if (std::ranges::find_first_of(needs, unsupported) != needs.end()) continue;
      diagnostics.report(undescribed(instruction, model));
      if (diagnostics.is_full()) return;
    }
  }
}

}  // namespace tablewright
