#include "eval/expand.h"

#include "eval/edit.h"
#include "eval/finish.h"
#include "eval/guard.h"
#include "eval/rewriter.h"

namespace tablewright {
namespace {

const Step* with_origin(Context& context, const Step* history, const Expansion& expansion) {
  return expansion.origin.where == Location::kNowhere
             ? history
             : context.store.add_step(history, expansion.origin);
}

/// For an error that belongs to no record, and so has no history to tell of the `defm`.
[[noreturn]] void fail_in(Context& context, const Expansion& expansion, Diagnostic problem) {
  note_expansions(problem, with_origin(context, nullptr, expansion), context.store.symbols);
  fail(std::move(problem));
}

/// For a value that belongs to no record, and so has only its statement to place an error at.
Value rewrite_at(Context& context, const Expansion& expansion, Location where, Value value,
                 bool last_pass = false) {
  try {
    return Rewriter(context, expansion.bindings, nullptr, last_pass)(value);
  } catch (Failure& failure) {
    if (is_in_dead_statement(context, failure)) return value;
    if (failure.diagnostic.where == Location::kNowhere) failure.diagnostic.where = where;
    fail_in(context, expansion, std::move(failure.diagnostic));
  }
}

/// `copy` has just been copied from the body.
void substitute(Context& context, Draft& copy, const Expansion& expansion) {
  copy.id = context.set.id_count++;
  copy.history = with_origin(context, copy.history, expansion);
  rewrite_draft(context, copy, copy.values, Rewriter(context, expansion.bindings, &copy));
}

void substitute(Context& context, Entry& copy, const Expansion& expansion) {
  if (auto* draft = std::get_if<Draft>(&copy.content))
    return substitute(context, *draft, expansion);
  if (auto* dump = std::get_if<Dump>(&copy.content)) {
    dump->message = rewrite_at(context, expansion, dump->where, dump->message);
    return;
  }
  auto& it = std::get<Assertion>(copy.content);
  it.condition = rewrite_at(context, expansion, it.where, it.condition);
  if (truth_of(context.store, it.condition) == false) {
    it.message = rewrite_at(context, expansion, it.where, it.message);
  } else {
    it.message = Rewriter(context, expansion.bindings, nullptr).unless(it.condition, it.message);
  }
  it.history = with_origin(context, it.history, expansion);
}

/// A condition that waits for a record, as `!exists` does, can wait no longer than its `if`.
Value list_of(Context& context, const Loop& loop, const Expansion& expansion) {
  const Value list = rewrite_at(context, expansion, loop.where, loop.list);
  const Node* choice = context.store.node_if(ValueKind::kOperator, list);
  if (!expansion.is_outermost || choice == nullptr || choice->op != Op::kIf) return list;
  const Value test = rewrite_at(context, expansion, loop.where, (*choice)[0], true);
  if (const std::optional<bool> holds = truth_of(context.store, test)) {
    return rewrite_at(context, expansion, loop.where, (*choice)[*holds ? 1 : 2]);
  }
  fail_in(context, expansion,
          error(loop.where, "unresolved-condition",
                "this condition is not a known number or bit: {}", why_unresolved(context, test)));
}

/// Copies a loop whose list is not known yet. Its body may never run.
void copy_waiting(Context& context, const Loop& loop, Value list, const Expansion& expansion) {
  context.budget.spend_copy();
  const Value iterator = loop.iterator ? context.apart_from_open_loops(loop.iterator) : Value();
  Loop waiting{loop.where, iterator, list, {}};
  Bindings bindings = expansion.bindings;
  if (iterator != loop.iterator) bindings.push_iterator(loop.iterator, iterator);
  const Guard guard(context, Reach::kUndecided);
  try {
    expand(context, loop.body, {bindings, &waiting.body, false, expansion.origin});
  } catch (Failure& failure) {
    if (!guard.absorbs(failure)) throw;
    const Value error = postpone(context, std::move(failure), context.types.bit());
    waiting.body = {{Assertion{loop.where, error, error}}};
  }
  expansion.output->push_back({std::move(waiting)});
}

/// What the value will come to, as far as that can be told ahead of its turn.
Value foresee(Context& context, Bindings& bindings, Value value) {
  Bindings none(context);
  value = Rewriter(context, bindings, nullptr).guarded(value, Reach::kUndecided);
  return Rewriter(context, none, nullptr, true).guarded(value, Reach::kUndecided);
}

/// An unnamed `defm` among the entries is left to look after its own.
bool has_taken_name(Context& context, const std::vector<Entry>& entries, Bindings& bindings) {
  for (const Entry& entry : entries) {
    if (const auto* draft = std::get_if<Draft>(&entry.content); draft && !draft->anonymous) {
      const Value name = foresee(context, bindings, draft->name);
      if (name.is_string() && context.set.record_named(name.symbol())) return true;
    }
    const auto* loop = std::get_if<Loop>(&entry.content);
    if (loop == nullptr) continue;
    const Node* list =
        context.store.node_if(ValueKind::kList, foresee(context, bindings, loop->list));
    for (const Value element : list != nullptr ? list->operands() : Values()) {
      context.budget.spend_steps(1);
      Bindings round = bindings;
      if (loop->iterator) round.push_iterator(loop->iterator, element);
      if (has_taken_name(context, loop->body, round)) return true;
    }
  }
  return false;
}

/// The `defm` takes a new number if it would repeat a name, as on a loop's second round. That is
/// settled before its first record, since they may all find one another by `NAME`.
void choose_number(Context& context, const UnnamedDefm& defm, Bindings& bindings) {
  context.renumbered.erase(defm.number);
  if (has_taken_name(context, defm.body, bindings))
    context.renumbered[defm.number] = context.set.anonymous_count++;
}

void expand_unnamed(Context& context, const UnnamedDefm& defm, Expansion expansion) {
  if (expansion.output == nullptr) {
    choose_number(context, defm, expansion.bindings);
    return expand(context, defm.body, expansion);
  }
  UnnamedDefm copy{defm.number, {}};
  std::vector<Entry>* outer = std::exchange(expansion.output, &copy.body);
  expand(context, defm.body, expansion);
  outer->push_back({std::move(copy)});
}

}  // namespace

void expand(Context& context, const std::vector<Entry>& entries, const Expansion& expansion) {
  for (const Entry& entry : entries) {
    if (const auto* loop = std::get_if<Loop>(&entry.content)) {
      expand(context, *loop, expansion);
      continue;
    }
    context.budget.spend_copy();
    if (const auto* defm = std::get_if<UnnamedDefm>(&entry.content)) {
      expand_unnamed(context, *defm, expansion);
    } else if (expansion.output != nullptr) {
      substitute(context, expansion.output->emplace_back(entry), expansion);
    } else {
      Entry copy = entry;
      substitute(context, copy, expansion);
      carry_out(context, std::move(copy));
    }
  }
}

void expand(Context& context, const Loop& loop, Expansion expansion) {
  const Value list = list_of(context, loop, expansion);
  const Node* elements = context.store.node_if(ValueKind::kList, list);
  if (elements == nullptr && expansion.is_outermost) {
    fail_in(context, expansion,
            error(loop.where, "unresolved-list", "the list of this loop is not known: {}",
                  why_unresolved(context, list)));
  }
  expansion.origin.kind = Step::Kind::kUnlistedDefm;
  if (elements == nullptr) {
    return copy_waiting(context, loop, list, expansion);
  }
  context.budget.spend_steps(elements->size);
  for (const Value element : elements->operands()) {
    if (context.diagnostics.is_full()) throw FollowOnError();
    if (loop.iterator) expansion.bindings.push_iterator(loop.iterator, element);
    try {
      expand(context, loop.body, expansion);
    } catch (Failure& failure) {
      if (!loop.iterator) throw;
      add_context(failure.diagnostic, loop.where,
                  fmt::format("in this loop, with {} = {}", context.brief(loop.iterator),
                              context.brief(element)));
      throw;
    }
    if (loop.iterator) expansion.bindings.pop_iterator();
  }
}

void carry_out(Context& context, Entry&& entry) {
  if (auto* draft = std::get_if<Draft>(&entry.content)) {
    finish_def(context, std::move(*draft));
  } else if (const auto* loop = std::get_if<Loop>(&entry.content)) {
    Bindings none(context);
    expand(context, *loop, {.bindings = none, .output = nullptr, .is_outermost = true});
  } else if (const auto* assertion = std::get_if<Assertion>(&entry.content)) {
    check_assertion(context, *assertion, nullptr);
  } else if (auto* defm = std::get_if<UnnamedDefm>(&entry.content)) {
    Bindings none(context);
    choose_number(context, *defm, none);
    for (Entry& inner : defm->body) carry_out(context, std::move(inner));
  } else {
    report_dump(context, std::get<Dump>(entry.content));
  }
}

}  // namespace tablewright
