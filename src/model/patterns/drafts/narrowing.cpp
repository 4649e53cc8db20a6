#include "model/patterns/drafts/narrowing.h"

namespace tablewright {

void Narrowing::relate(TypeOperation operation, DraftValue first, DraftValue second,
                       TypeCause cause) {
  const TypeSet* first_before = first.types();
  const TypeAlgebra::Outcome outcome = algebra_.apply(operation, first_before, second.types());
  cause.partner = second.node;
  if (outcome.is_incomparable) contradict(first, second.types(), cause);
  update(first, outcome.first, second.types(), cause);
  cause.partner = first.node;
  update(second, outcome.second, first_before, cause);
}

void Narrowing::relate(TypeOperation operation, const TypeSet* named, DraftValue second,
                       const TypeCause& cause) {
  const TypeAlgebra::Outcome outcome = algebra_.apply(operation, named, second.types());
  if (outcome.is_incomparable || (!outcome.first->is_possible && !is_lenient)) {
    contradict(second, named, cause);
  }
  update(second, outcome.second, named, cause);
}

TypeStep Narrowing::step_of(DraftValue value, const TypeSet* after, const TypeSet* against,
                            const TypeCause& cause) const {
  return {.previous = value.node->history,
          .partner_step = cause.partner != nullptr ? cause.partner->history : nullptr,
          .time = clock_,
          .value = value,
          .cause = cause,
          .before = value.types(),
          .against = against,
          .after = after};
}

void Narrowing::contradict(DraftValue value, const TypeSet* against, const TypeCause& cause) const {
  fail(explain_contradiction(drafts_, step_of(value, nullptr, against, cause)));
}

}  // namespace tablewright
