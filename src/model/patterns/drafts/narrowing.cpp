#include "model/patterns/drafts/narrowing.h"

#include <algorithm>
#include <array>
#include <vector>

#include "model/instructions/instruction.h"
#include "model/ir/intrinsics.h"

namespace tablewright {
namespace {

using Kind = TypeCause::Kind;

/// Of the steps that led to an error, the nearest are shown.
constexpr std::size_t kMostSteps = 8;

/// By `TypeConstraint::Kind`. `{0}` is the subject, `{1}` the other value and `{2}` the type.
constexpr auto kDemands = std::to_array<std::string_view>({
    "{0} to be {2}",
    "{0} to be a pointer",
    "{0} to be an integer or a vector of integers",
    "{0} to be a float or a vector of floats",
    "{0} to be a vector",
    "{0} to have the type of {1}",
    "{0} to name a smaller type than that of {1}",
    "{0} to be smaller than {1}",
    "{0} to be an element of {1}",
    "{0} to be a shorter vector of the elements of {1}",
    "{0} to be a vector of {2}",
    "{0} to have as many elements as {1}",
    "{0} to have as many bits as {1}",
});

/// A rule in words, and where it is written.
struct Reason {
  Location where;
  std::string text;
};

std::string text_of(DraftValue value) {
  const std::string node = written_text(*value.node);
  return value.node->type_count > 1 ? fmt::format("result {} of '{}'", value.index, node)
                                    : fmt::format("'{}'", node);
}

/// "i32" or "one of {i32, i64}".
std::string choice_text(const TypeSet& types) {
  return types.is_decided ? types.text : "one of " + types.text;
}

/// Counts the results first, and then the operands.
std::string position_text(std::int64_t position, std::int64_t result_count) {
  if (position >= result_count) return fmt::format("operand {}", position - result_count);
  return result_count == 1 ? "its result" : fmt::format("result {}", position);
}

Reason constraint_reason(const TypeStep& step) {
  const TypedSdNode& node = *step.cause.by->term->sd_node;
  const TypeConstraint& constraint = node.profile->constraints[step.cause.position];
  const std::string demand =
      fmt::format(fmt::runtime(kDemands[static_cast<std::size_t>(constraint.kind)]),
                  position_text(constraint.subject, node.result_count),
                  position_text(constraint.other, node.result_count), step.against->text);
  return {node.profile->record->where, fmt::format("'{}' needs {} ({})", node.record->name(),
                                                   demand, class_name_of(constraint.kind))};
}

Reason own_record_reason(const TypeStep& step, Location here) {
  const DraftNode& node = *step.value.node;
  if (node.kind() == TermKind::kNumber) return {here, "a number is an integer or a vector of them"};
  const bool is_constant = node.name.empty() && node.term->constant_types != nullptr;
  const bool is_class = node.term->register_class != nullptr && !is_constant;
  return {node.term->record->where,
          fmt::format("{}'{}' {} {}", is_constant ? "without a name, " : "", node.term->name,
                      is_class ? "holds" : "is", step.against->text)};
}

Reason reason_for(const TypeStep& step, Location here) {
  const TermFacts* by = step.cause.by != nullptr ? step.cause.by->term : nullptr;
  const std::string& wanted = step.against->text;
  switch (step.cause.kind) {
    case Kind::kCast:
      return {here, fmt::format("a cast asks for {}", wanted)};
    case Kind::kOwnRecord:
      return own_record_reason(step, here);
    case Kind::kFragment:
      return {by->record->where, fmt::format("fragment '{}' allows {} there", by->name, wanted)};
    case Kind::kUse:
      return {here, fmt::format("this use of '{}' must be {}", by->name, wanted)};
    case Kind::kConstraint:
      return constraint_reason(step);
    case Kind::kIntrinsic:
      return {by->intrinsic->name.record->where,
              fmt::format("'{}' declares {} as {}", by->intrinsic->name.record->name(),
                          position_text(step.cause.position, by->value_count), wanted)};
    case Kind::kOperand: {
      const Operand& operand = by->instruction->operands->operands[step.cause.position];
      return {by->record->where, fmt::format("'{}' declares '{}:${}', of type {}", by->name,
                                             operand.type->name(), operand.name, wanted)};
    }
    case Kind::kImplicitResult:
      return {by->record->where,
              fmt::format("the first register in the Defs of '{}' is {}", by->name, wanted)};
    case Kind::kInsertedInto:
      return {here, "INSERT_SUBREG gives the type of its first operand"};
    case Kind::kSameName:
      return {here, fmt::format("each '${}' is the same value", step.value.node->name)};
    case Kind::kSet:
      return {here, "an instruction gives what its pattern sets"};
    case Kind::kReplacement:
      return {here, "the result must give the types of what it replaces"};
    case Kind::kArbitrary:
      return {here, "nothing else decides, and the first type is taken"};
    case Kind::kChecked:
      break;
  }
  return {here, fmt::format("the matcher has checked for {}", wanted)};
}

/// With the types of the other value, if the rule relates two.
Reason full_reason(const TypeStep& step, Location here) {
  Reason reason = reason_for(step, here);
  if (step.cause.partner != nullptr && step.cause.kind != Kind::kUse &&
      !step.against->is_unknown()) {
    reason.text += fmt::format(", and '{}' is {}", written_text(*step.cause.partner),
                               choice_text(*step.against));
  }
  return reason;
}

void note_steps(Diagnostic& diagnostic, std::vector<const TypeStep*> starts, Location here) {
  std::vector<const TypeStep*> steps;
  for (std::size_t i = 0; i < starts.size() && steps.size() < kMostSteps; ++i) {
    const TypeStep* step = starts[i];
    if (step == nullptr || std::ranges::find(steps, step) != steps.end()) continue;
    steps.push_back(step);
    starts.insert(starts.end(), {step->previous, step->partner_step});
  }
  std::ranges::sort(steps, {}, &TypeStep::time);
  for (const TypeStep* step : steps) {
    // It only hands on what an earlier step has said of the use.
    if (step->cause.kind == Kind::kUse) continue;
    const Reason reason = full_reason(*step, here);
    diagnostic.note(reason.where, "{} is {}, because {}", text_of(step->value),
                    choice_text(*step->after), reason.text);
  }
}

}  // namespace

Diagnostic explain_ambiguity(const Drafts& drafts, DraftValue value, std::string_view side) {
  const TypeSet& types = *value.types();
  const std::string cast = value.node->type_count > 1
                               ? "that lists a type for each result"
                               : fmt::format("such as '({} {})'", types.first->record->name(),
                                             written_text(*value.node));
  Diagnostic diagnostic = drafts.error(
      "ambiguous-type", fmt::format("{} in the {} could be any of {}; choose one with a cast {}",
                                    text_of(value), side, types.text, cast));
  note_steps(diagnostic, {value.node->history}, drafts.owner().where);
  return diagnostic;
}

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
  const TypeStep step = step_of(value, nullptr, against, cause);
  const Location here = drafts_.owner().where;
  const Reason reason = full_reason(step, here);
  const std::string possible = step.before->is_unknown() ? "any type that a register class holds"
                                                         : choice_text(*step.before);
  Diagnostic diagnostic =
      drafts_.error("type-contradiction", fmt::format("no type suits {}: so far it is {}, but {}",
                                                      text_of(step.value), possible, reason.text));
  note_steps(diagnostic, {step.previous, step.partner_step}, here);
  if (reason.where != here)
    diagnostic.note(reason.where, "the rule that leaves it no type is here");
  fail(std::move(diagnostic));
}

}  // namespace tablewright
