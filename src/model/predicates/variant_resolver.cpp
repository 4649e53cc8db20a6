#include "model/predicates/variant_resolver.h"

#include <algorithm>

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
  using enum SchedCondition::Kind;
  switch (condition.kind) {
    case kInstruction:
      return evaluate(predicates_.of(*condition.subject), subject, form_, constants_);
    case kFeature:
      return Verdict::of(features_.test(all_features_.find(*condition.subject)->id));
    case kCode:
      return Verdict::unknown({Doubt::Kind::kCode, condition.code});
    case kNot:
      return test(condition.operands.front(), subject).negated();
    case kAllOf:
    case kAnyOf:
      break;
  }
  const bool is_all = condition.kind == kAllOf;
  Verdict verdict = Verdict::of(is_all);
  for (const SchedCondition& operand : condition.operands) {
    const Verdict next = test(operand, subject);
    verdict = is_all ? verdict.both(next) : verdict.either(next);
  }
  return verdict;
}

}  // namespace tablewright
