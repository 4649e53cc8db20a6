#include "eval/finish.h"

#include <absl/cleanup/cleanup.h>

#include <algorithm>

#include "eval/edit.h"
#include "eval/guard.h"
#include "eval/rewriter.h"
#include "records/row_scan.h"

namespace tablewright {
namespace {

/// A record exists from the start of its last pass, since that pass may refer to it.
struct Unfinished {
  Record& record;
  std::span<Value> row;
};

/// For a pass in which the record may name itself.
auto while_unfinished(Context& context, const Draft& draft) {
  return absl::Cleanup([&] {
    if (context.named_too_early == &draft) context.named_too_early = nullptr;
  });
}

Unfinished run_last_pass(Context& context, Draft& draft, Value new_name) {
  ValueStore& store = context.store;
  Record& record =
      store.add_record(context.shapes.number_of({draft.layout, draft.lineage}), draft.values);
  record.id = draft.id;
  record.where = draft.where;
  record.anonymous = draft.anonymous;
  record.last_step = store.offset_of(draft.history);
  draft.self = {Value::Tag::kRecord, record.index};
  const std::span row(const_cast<Value*>(store.at<Value>(record.row)), draft.values.size());

  FieldBindings fields{.layout = draft.layout,
                       .row = row,
                       .old_name = new_name ? draft.name : Value(),
                       .new_name = new_name};
  const Rewriter rewrite(context, fields, draft);
  const auto guard = while_unfinished(context, draft);
  try {
    draft.name = rewrite(draft.name);
  } catch (Failure& failure) {
    place_at(context, draft, failure.diagnostic);
    throw;
  }
  if (draft.name.is_string()) record.symbol = draft.name.symbol();
  rewrite_draft(context, draft, row, rewrite);
  return {record, row};
}

/// What is still unknown in them gets one more try, now that every field has its final value.
void run_assertions_and_dumps(Context& context, const Draft& draft, Values row) {
  if (draft.assertions.empty() && draft.dumps.empty()) return;
  FieldBindings fields{.layout = draft.layout, .row = row};
  const Rewriter rewrite(context, fields, draft);
  const auto guard = while_unfinished(context, draft);
  for (const Assertion& it : draft.assertions) {
    const Value condition = rewrite(it.condition);
    check_assertion(context, {it.where, condition, rewrite.unless(condition, it.message)}, &draft);
  }
  for (const Dump& it : draft.dumps) report_dump(context, {it.where, rewrite(it.message)});
}

void report_at(Context& context, const Draft& draft, Diagnostic diagnostic) {
  place_at(context, draft, diagnostic);
  context.diagnostics.report(std::move(diagnostic));
}

/// Whether a finished record with this layout may hold the value. Bits may still refer to fields.
bool is_resolved(const ValueStore& store, Value value, Layout layout) {
  if (store.is_concrete(value)) return true;
  if (store.kind(value) != ValueKind::kBits) return false;
  return std::ranges::all_of(store.bits(value).runs(), [&](const BitRun& run) {
    const Node* variable = store.node_if(ValueKind::kVariable, run.source);
    if (run.whole) return variable != nullptr || store.is_concrete(run.source);
    return variable != nullptr && layout.has((*variable)[0].symbol());
  });
}

/// A cast among the value's bits whose number does not fit, or no value.
Value misfit_in(const ValueStore& store, Value value) {
  if (!value.is_pending()) return {};
  const Node& node = store.node(value);
  if (node.is(Op::kCast) && store.number_of(node[0])) return value;
  if (node.kind == ValueKind::kBits) {
    for (const BitRun& run : store.bits(value).runs()) {
      if (const Value found = misfit_in(store, run.source)) return found;
    }
  }
  return node.is(Op::kCast) || node.kind == ValueKind::kBitOf ? misfit_in(store, node[0]) : Value();
}

void check_resolved(Context& context, const Draft& draft, Values row) {
  for_each_tagged<Value::Tag::kPending>(row, [&](std::size_t slot) {
    const Field& field = draft.layout.fields()[slot];
    if (!field.open_ended && is_resolved(context.store, row[slot], draft.layout)) return;
    // A `field` may stay open, but an encoder would take a number that does not fit for zeros.
    const Value stuck = field.open_ended ? misfit_in(context.store, row[slot]) : row[slot];
    if (!stuck) return;
    Diagnostic problem =
        error(draft.where, "unresolved-field", "field '{}' of '{}' has no final value: {}",
              context.text(field.name), context.name_of(draft), why_unresolved(context, stuck));
    if (const Step* step = last_assignment(context.store, draft.history, field.name)) {
      problem.note(step->where, "it was set here, and came to {}", context.brief(row[slot]));
    }
    report_at(context, draft, std::move(problem));
  });
}

/// The name for an unnamed `def` whose number is taken, as it is on a loop's second round.
/// No value if the draft can keep its name.
Value replacement_name(Context& context, const Draft& draft) {
  if (!draft.anonymous) return {};
  const Value name = context.anonymous_text(context.store.node(draft.name)[0].payload());
  return context.set.record_named(name.symbol()) ? context.unused_anonymous_text() : Value();
}

void check_name_is_free(const Context& context, const Draft& draft) {
  const Record* previous =
      draft.name.is_string() ? context.set.find_record(draft.name.symbol()) : nullptr;
  if (previous == nullptr) return;
  Diagnostic problem = error(draft.where, "duplicate-record",
                             "there is already a record called '{}'", previous->name());
  place_at(context, draft, problem);
  fail(previous->with_expansions(problem.note(previous->where, "the first is here")));
}

void add_to_collectors(Context& context, const Draft& draft) {
  for (Collector& collector : context.collectors) {
    if (!draft.lineage->type->is_a(*collector.element)) {
      Diagnostic problem =
          error(draft.where, "type-mismatch", "'{}' is in a defset of '{}', but is not one",
                context.name_of(draft), collector.element->to_string());
      place_at(context, draft, problem);
      fail(problem.note(collector.where, "the defset is here"));
    }
    collector.members.push_back(draft.self);
  }
}

std::string as_written(const Context& context, const InstanceView& call) {
  const Signature& signature = context.classes[call.class_index()].signature;
  std::string text = fmt::format("{}<", context.text(signature.name));
  for (std::size_t i = 0; i < call.arguments().size(); ++i) {
    text += fmt::format("{}{} = {}", i > 0 ? ", " : "",
                        context.text(signature.parameters[call.parameter(i)].name),
                        context.brief(call.arguments()[i]));
  }
  return text + '>';
}

/// The chain from a class back to itself, if the innermost open instance is the first to close one.
/// Otherwise empty.
std::string first_cycle(const Context& context) {
  const Values open = context.open_instances;
  const auto call_of = [&](Value instance) { return InstanceView(context.store.node(instance)); };
  absl::flat_hash_map<std::uint32_t, std::size_t> first_of_class;
  for (std::size_t i = 0; i < open.size(); ++i) {
    const auto [first, is_new] = first_of_class.try_emplace(call_of(open[i]).class_index(), i);
    if (is_new) continue;
    if (i + 1 < open.size()) break;
    std::string chain;
    for (const Value link : open.subspan(first->second))
      chain += as_written(context, call_of(link)) + " -> ";
    return chain + "...";
  }
  return {};
}

/// One turn of a recursion that went too deep takes the place of the notes on all later turns.
void note_instance(const Context& context, const Draft& draft, const InstanceView& call,
                   Diagnostic& problem) {
  if (const std::string cycle = problem.code == "too-deep" ? first_cycle(context) : "";
      !cycle.empty()) {
    problem.notes = {{Location::kNowhere, "the recursion is " + cycle}};
    return;
  }
  add_context(problem, Location::kNowhere,
              fmt::format("'{}' is {}", context.name_of(draft), as_written(context, call)));
}

/// A part of `value` that is not concrete, or no value if it is stuck on its own account.
Value stuck_part(const ValueStore& store, Value value) {
  const Node& node = store.node(value);
  if (node.kind == ValueKind::kBits) {
    const std::span<const BitRun> runs = store.bits(value).runs();
    // References to fields are allowed, so anything else is the likelier culprit.
    const auto odd = std::ranges::find_if(
        runs, [&](const BitRun& run) { return store.kind(run.source) != ValueKind::kVariable; });
    return odd != runs.end() ? odd->source : runs.front().source;
  }
  Values parts = node.operands();
  if (node.is_iteration()) {
    parts = parts.subspan(1, 1);
  } else if (node.is(Op::kIf)) {
    parts = parts.first(1);
  }
  const auto part =
      std::ranges::find_if(parts, [&](Value each) { return !store.is_concrete(each); });
  return part != parts.end() ? *part : Value();
}

std::string why_stuck(const Context& context, Value value) {
  const Node& node = context.store.node(value);
  const std::string text = context.brief(value);
  if (node.kind == ValueKind::kVariable) {
    return fmt::format("it depends on '{}', which is unset or depends on itself", text);
  }
  if (std::ranges::any_of(node.operands(), &Value::is_unset))
    return fmt::format("{} works on '?'", text);
  if (node.kind == ValueKind::kField) return fmt::format("{} has no final value itself", text);
  if (node.is(Op::kCast)) {
    return fmt::format("{} does not fit in '{}'", context.brief(node[0]),
                       context.types[node.type].to_string());
  }
  if (node.is(Op::kListElement) || node.is(Op::kListSlice)) {
    return fmt::format("index {} is outside {}", context.brief(node[1]), context.brief(node[0]));
  }
  return fmt::format("{} cannot be worked out", text);
}

}  // namespace

void finish_def(Context& context, Draft&& draft) {
  const Value early_name = draft.name;
  check_name_is_free(context, draft);
  const auto [record, row] = run_last_pass(context, draft, replacement_name(context, draft));
  check_resolved(context, draft, row);
  if (!draft.name.is_string()) {
    Diagnostic problem = error(draft.where, "unresolved-name", "the name {} has no final value: {}",
                               context.brief(draft.name), why_unresolved(context, draft.name));
    place_at(context, draft, problem);
    fail(std::move(problem));
  }
  run_assertions_and_dumps(context, draft, row);
  if (draft.name != early_name) check_name_is_free(context, draft);
  add_to_collectors(context, draft);
  context.set.add_record(record);
}

Value make_instance(Context& context, Values operands, Location where) {
  const ClassDefinition& definition = context.classes[operands[0].payload()];
  const Value instance =
      context.store.make_node(ValueKind::kInstance, *definition.as_parent->type, operands);
  InstanceView::State& state = InstanceView(context.store.node(instance)).state();
  if (state.where == Location::kNowhere) state.where = where;
  return instance;
}

Value instantiate(Context& context, Value instance) {
  const InstanceView call(context.store.node(instance));
  if (call.state().record) return call.state().record;
  ClassDefinition& definition = context.classes[call.class_index()];
  if (context.guard != nullptr) context.guard->check_recursion();
  definition.may_be_in_use = true;
  context.budget.spend_copy();
  context.open_instances.push_back(instance);
  const absl::Cleanup close = [&] { context.open_instances.pop_back(); };

  Draft draft = definition.body;
  draft.name = context.unused_anonymous_text();
  draft.id = context.set.id_count++;
  draft.where = call.state().where;
  draft.anonymous = true;
  draft.lineage = definition.as_parent;
  draft.history = context.store.add_step(
      nullptr, {.kind = Step::Kind::kInherit, .where = draft.where, .subject = call.class_index()});

  Bindings bindings(context, definition.signature, draft.name);
  for (std::size_t i = 0; i < call.arguments().size(); ++i) {
    bindings.set_argument(call.parameter(i), call.arguments()[i]);
  }
  try {
    rewrite_draft(context, draft, draft.values, Rewriter(context, bindings, &draft));
    const auto [record, row] = run_last_pass(context, draft, Value());
    run_assertions_and_dumps(context, draft, row);
    context.set.add_record(record);
  } catch (Failure& failure) {
    note_instance(context, draft, call, failure.diagnostic);
    throw;
  }
  return call.state().record = draft.self;
}

void check_assertion(Context& context, const Assertion& assertion, const Draft* record) {
  const std::optional<bool> holds = truth_of(context.store, assertion.condition);
  if (holds == true) return;
  const Value message = assertion.message;
  Diagnostic problem = holds ? error(assertion.where, "assertion-failed", "assertion failed: {}",
                                     message.is_string() ? std::string(context.store.text(message))
                                                         : context.brief(message))
                             : error(assertion.where, "bad-assertion",
                                     "an assertion needs a known number or bit, not {}",
                                     context.describe(assertion.condition));
  note_expansions(problem, assertion.history, context.store.symbols);
  if (record != nullptr) place_at(context, *record, problem);
  if (context.guard != nullptr) fail(std::move(problem));
  context.diagnostics.report(std::move(problem));
}

void report_dump(Context& context, const Dump& dump) {
  if (dump.message.is_string()) {
    context.diagnostics.report(
        {Severity::kNote, "dump", dump.where, std::string(context.store.text(dump.message)), {}});
  } else {
    context.diagnostics.report(error(dump.where, "bad-dump",
                                     "dump needs a string, not {}; !repr makes one",
                                     context.describe(dump.message)));
  }
}

std::string why_unresolved(const Context& context, Value value) {
  while (value.is_pending()) {
    const Value part = stuck_part(context.store, value);
    if (!part) return why_stuck(context, value);
    value = part;
  }
  return "it is " + context.describe(value);
}

}  // namespace tablewright
