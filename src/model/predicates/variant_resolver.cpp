#include "model/predicates/variant_resolver.h"

#include <algorithm>

#include "model/predicates/instr_predicates.h"
#include "model/scheduling/processors.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright {

const Timing* Resolution::timing() const {
  const Timing* const first = outcomes.front().timing;
  return doubts.empty() && first->kind == Timing::Kind::kKnown ? first : nullptr;
}

VariantResolver::VariantResolver(const Target& target, const Processor& processor, InstrForm form,
                                 std::span<const NamedConstant> constants)
    : predicates_(target.part<InstrPredicates>()),
      classes_(target.part<SchedClasses>()),
      all_features_(target.part<Features>()),
      model_(*processor.model),
      form_(form),
      constants_(constants),
      features_(all_features_.enable(processor.features) |
                all_features_.enable(processor.tune_features)),
      timings_(target, model_) {}

Resolution VariantResolver::resolve(const ConcreteInstruction& subject) {
  Resolution resolution;
  Outcome start;
  start.sched_class = &classes_.of(*subject.instruction);
  follow(std::move(start), subject, resolution);
  return resolution;
}

void VariantResolver::follow(Outcome path, const ConcreteInstruction& subject,
                             Resolution& resolution) {
  for (const SchedTransition& transition : path.sched_class->transitions_on(model_)) {
    // A variant may select itself. Its own transition, met again, leads nowhere new.
    if (std::ranges::count(path.taken, &transition) > 0) break;
    const Verdict verdict = test(transition, subject);
    if (verdict.is_unknown() && std::ranges::count(resolution.doubts, verdict.doubt) == 0) {
      resolution.doubts.push_back(verdict.doubt);
    }
    if (!verdict.is_false()) {
      Outcome next = path;
      next.sched_class = &classes_.all()[transition.to];
      next.taken.push_back(&transition);
      follow(std::move(next), subject, resolution);
    }
    if (verdict.is_true()) return;
    path.passed_over.push_back(&transition);
  }
  path.timing = &timings_.read(*path.sched_class);
  resolution.outcomes.push_back(std::move(path));
}

Verdict VariantResolver::test(const SchedTransition& transition,
                              const ConcreteInstruction& subject) const {
  Verdict verdict = Verdict::of(true);
  for (const SchedCondition* condition : transition.conditions) {
    if (form_ == InstrForm::kMCInst && condition->has_code()) return Verdict::of(false);
    verdict = verdict.both(test(*condition, subject));
  }
  return verdict;
}

Verdict VariantResolver::test(const SchedCondition& condition,
                              const ConcreteInstruction& subject) const {
  using Kind = SchedCondition::Kind;
  switch (condition.kind) {
    case Kind::kInstruction:
      return evaluate(predicates_.of(*condition.subject), subject, form_, false, constants_);
    case Kind::kFeature:
      return Verdict::of(features_.test(all_features_.find(*condition.subject)->id));
    case Kind::kCode:
      return Verdict::unknown({Doubt::Kind::kCode, condition.code});
    case Kind::kNot:
      return test(condition.operands.front(), subject).negated_if(true);
    case Kind::kAllOf:
    case Kind::kAnyOf:
      break;
  }
  const bool is_all = condition.kind == Kind::kAllOf;
  Verdict verdict = Verdict::of(is_all);
  for (const SchedCondition& operand : condition.operands) {
    const Verdict next = test(operand, subject);
    verdict = is_all ? verdict.both(next) : verdict.either(next);
  }
  return verdict;
}

std::int64_t input_delay(const Timing& timing) {
  std::int64_t delay = 0;
  for (const ReadTiming& read : timing.reads) {
    if (read.from == nullptr) delay = std::max(delay, -read.cycles);
  }
  return delay;
}

const Record& write_of(const WriteCost& cost) {
  const Record* const named = cost.record->find("WriteType").as_record();
  return named != nullptr ? *named : *cost.record;
}

const Record& read_of(const ReadTiming& read) {
  const Record* const named = read.record->find("ReadType").as_record();
  return named != nullptr ? *named : *read.record;
}

const Record* rule_for(const SchedClass& sched_class, const ProcessorModel& model) {
  for (const auto* rules : {&sched_class.overrides, &sched_class.itinerary_rules}) {
    const auto found = std::ranges::find(*rules, &model, &OperandLists::model);
    if (found != rules->end()) return (*found)->rule;
  }
  return nullptr;
}

std::string_view why_no_costs(const Timing& timing, const ProcessorModel& model) {
  if (timing.kind == Timing::Kind::kKnown) return "";
  if (timing.kind == Timing::Kind::kVariant) return "no variant applies";
  if (timing.unsupported != nullptr) return "the model does not support it";
  return model.has_itineraries ? "the model may have an itinerary for it, which is not evaluated"
                               : "the model gives it no costs";
}

}  // namespace tablewright
