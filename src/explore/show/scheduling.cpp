#include "explore/show/scheduling.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include <algorithm>

#include "command/lookup.h"
#include "command/predicate_text.h"
#include "explore/show/operand_text.h"
#include "model/instructions/instruction_set.h"
#include "model/predicates/idioms.h"
#include "model/predicates/instr_predicates.h"
#include "model/predicates/variant_resolver.h"
#include "model/scheduling/processors.h"
#include "model/scheduling/resources.h"
#include "model/target.h"
#include "model/target_definition.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

std::string on_one_line(std::string text) {
  std::ranges::replace(text, '\n', ' ');
  absl::RemoveExtraAsciiWhitespace(&text);
  return absl::StrReplaceAll(text, {{"( ", "("}});
}

class Summariser {
 public:
  Summariser(const Target& target, const OperandList& operands, InstrForm form)
      : target_(target),
        operands_(operands),
        conditions_(target.part<InstrPredicates>(), {target.part<TargetDefinition>().name, form},
                    "") {}

  /// For a record out of a multiclass, the outermost `defm`: that is where its numbers stand.
  std::string source_of(const Record* record) const {
    if (record == nullptr) return "";
    return target_.records().sources.file_and_line(listed_locations(*record).back());
  }

  DoubtSummary doubt(const Doubt& doubt) const {
    if (doubt.kind == Doubt::Kind::kFunction || doubt.kind == Doubt::Kind::kCode) {
      return {doubt.kind, on_one_line(std::string(doubt.text))};
    }
    return {doubt.kind, doubt.slot < operands_.slots.size() ? slot_name(operands_, doubt.slot)
                                                            : std::to_string(doubt.slot)};
  }

  IdiomSummary idiom(std::string_view name, const IdiomVerdict& answer) const {
    const Verdict& verdict = answer.verdict;
    return {name, verdict.truth,
            verdict.is_unknown() ? std::optional(doubt(verdict.doubt)) : std::nullopt,
            source_of(answer.rule != nullptr ? answer.rule->owner : nullptr)};
  }

  VariantSummary variant(const Outcome& outcome, const ProcessorModel& model) {
    VariantSummary summary;
    summary.name = outcome.sched_class->name;
    for (const SchedTransition* taken : outcome.taken) add_conditions(*taken, summary.when);
    for (const SchedTransition* other : outcome.passed_over) {
      add_conditions(*other, summary.unless.emplace_back());
    }
    summary.problem = why_no_costs(*outcome.timing, model);
    if (summary.problem.empty()) add_costs(*outcome.timing, summary);
    return summary;
  }

 private:
  void add_conditions(const SchedTransition& transition, ChoiceSummary& choice) {
    for (const SchedCondition* condition : transition.conditions) {
      if (condition->is_default) continue;
      const Record* named = condition->record;
      if (named->anonymous && condition->subject != nullptr) named = condition->subject;
      choice.push_back({named->anonymous ? "" : named->name(),
                        on_one_line(conditions_.expression(*condition)), source_of(named)});
    }
  }

  void add_costs(const Timing& timing, VariantSummary& summary) const {
    summary.latency = timing.latency();
    summary.input_delay = input_delay(timing);
    summary.micro_ops = timing.micro_ops;
    for (unsigned result = 0; result < timing.writes.size(); ++result) {
      for (const WriteCost* step : timing.writes[result].steps) {
        summary.writes.push_back({write_of(*step).name(), result, step->latency, step->micro_ops,
                                  source_of(step->record)});
      }
    }
    for (const ReadTiming& read : timing.reads) {
      if (read.cycles == 0) continue;
      summary.reads.push_back({read.use, read.from != nullptr ? read.from->name : "", read.cycles,
                               source_of(read.record)});
    }
    for (const ResourceUse& use : timing.uses) {
      summary.resources.push_back({use.resource->name, use.acquire, use.release, use.is_named});
    }
  }

  const Target& target_;
  const OperandList& operands_;
  SchedConditionPrinter conditions_;
};

}  // namespace

SchedulingSummary summarise_scheduling(const Target& target, const Record& instruction,
                                       const SchedulingRequest& request, Diagnostics& diagnostics) {
  const Processor& processor = find_processor(target, request.processor);
  const ProcessorModel& model = *processor.model;
  ConcreteInstruction subject{target.part<InstructionSet>().find(instruction), {}};
  const OperandList& operands = *subject.instruction->operands;
  Summariser summariser(target, operands, request.form);

  SchedulingSummary summary;
  summary.processor = processor.name;
  summary.model = model.name;
  if (request.operands) {
    subject.operands = parse_operands(target, *subject.instruction, *request.operands, diagnostics);
    std::ranges::transform(subject.operands, std::back_inserter(summary.operands.emplace()),
                           operand_text);
  } else {
    subject.operands.resize(operands.slots.size() + (operands.is_variadic ? 1 : 0));
  }

  const Idioms idioms(target, *model.record, request.form);
  summary.idioms = {
      summariser.idiom("zero_idiom", idioms.is_zero_idiom(subject)),
      summariser.idiom("dependency_breaking", idioms.is_dependency_breaking(subject)),
      summariser.idiom("optimizable_move", idioms.is_optimizable_move(subject)),
  };

  VariantResolver resolver(target, processor, request.form);
  const Resolution resolution = resolver.resolve(subject);
  const SchedClass& own_class = target.part<SchedClasses>().of(*subject.instruction);
  summary.rule_source = summariser.source_of(rule_for(own_class, model));
  for (const Doubt& doubt : resolution.doubts) summary.doubts.push_back(summariser.doubt(doubt));
  for (const Outcome& outcome : resolution.outcomes) {
    summary.variants.push_back(summariser.variant(outcome, model));
  }
  return summary;
}

}  // namespace tablewright
