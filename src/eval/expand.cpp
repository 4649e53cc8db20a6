#include "eval/expand.h"

#include "eval/edit.h"
#include "eval/finish.h"
#include "eval/rewriter.h"
#include "eval/unresolved.h"

namespace tablewright {
namespace {

const Step* with_origin(Context& context, const Step* history, const Expansion& expansion) {
  return expansion.origin.where == Location::kNowhere ? history
                                                      : context.extend(history, expansion.origin);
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
    if (failure.diagnostic.where == Location::kNowhere) failure.diagnostic.where = where;
    fail_in(context, expansion, std::move(failure.diagnostic));
  }
}

/// `copy` has just been copied from the body.
void substitute(Context& context, Draft& copy, const Expansion& expansion) {
  copy.id = context.set.id_count++;
  copy.history = with_origin(context, copy.history, expansion);
  copy.dumps.clear();  // A copy has lost its dumps in the reference; visibility.td pins this.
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
  it.message = rewrite_at(context, expansion, it.where, it.message);
  it.history = with_origin(context, it.history, expansion);
}

/// A condition that waits for a record, as `!exists` does, can wait no longer than its `if`.
Value list_of(Context& context, const Loop& loop, const Expansion& expansion) {
  const Value list = rewrite_at(context, expansion, loop.where, loop.list);
  const Node* choice = context.store.node_if(ValueKind::kOperator, list);
  if (!expansion.is_outermost || choice == nullptr || choice->op != Op::kIf) return list;
  const Value test = rewrite_at(context, expansion, loop.where, (*choice)[0], true);
  if (const std::optional<std::int64_t> holds = context.store.number_of(test))
    return (*choice)[*holds != 0 ? 1 : 2];
  fail_in(context, expansion,
          error(loop.where, "unresolved-condition",
                "this condition is not a known number or bit: {}", why_unresolved(context, test)));
}

}  // namespace

void expand(Context& context, const std::vector<Entry>& entries, const Expansion& expansion) {
  for (const Entry& entry : entries) {
    if (const auto* loop = std::get_if<Loop>(&entry.content)) {
      expand(context, *loop, expansion);
      continue;
    }
    context.budget.spend_copy();
    if (expansion.output != nullptr) {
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
    context.budget.spend_copy();
    Loop waiting{loop.where, loop.iterator, list, {}};
    std::vector<Entry>* outer = std::exchange(expansion.output, &waiting.body);
    expand(context, loop.body, expansion);
    outer->push_back({std::move(waiting)});
    return;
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
  } else {
    report_dump(context, std::get<Dump>(entry.content));
  }
}

}  // namespace tablewright
