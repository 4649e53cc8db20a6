#include "eval/interpreter.h"

#include <absl/cleanup/cleanup.h>

#include <new>

#include "eval/expand.h"
#include "eval/fold.h"
#include "eval/guard.h"
#include "eval/rewriter.h"

namespace tablewright {
namespace {

template <typename... Visitors>
struct Overloaded : Visitors... {
  using Visitors::operator()...;
};
template <typename... Visitors>
Overloaded(Visitors...) -> Overloaded<Visitors...>;

/// The word that a record's name starts with.
Symbol first_word(const Expr* name) {
  while (name != nullptr && name->kind == Expr::Kind::kPaste) name = name->operands[0];
  return name != nullptr ? name->text : Symbol::kNone;
}

std::array<Statements, 2> bodies_of(const Statement& statement) {
  const auto bodies = [](const auto& it) -> std::array<Statements, 2> {
    if constexpr (requires { it.body; }) return {it.body};
    if constexpr (requires { it.else_body; }) return {it.then_body, it.else_body};
    return {};
  };
  return std::visit(bodies, statement.syntax);
}

/// Whether the names in its body can be reached only through the statement's own.
bool has_private_body(const Statement& statement) {
  return std::holds_alternative<ClassSyntax>(statement.syntax) ||
         std::holds_alternative<MulticlassSyntax>(statement.syntax) ||
         std::holds_alternative<DefSyntax>(statement.syntax);
}

}  // namespace

bool Interpreter::run(const Statement& statement, Draft* record) {
  if (context_.diagnostics.is_full() || context_.budget.is_exhausted()) return false;
  if (record == nullptr && !is_held_back()) context_.budget.start_statement();
  try {
    dispatch(statement, record);
    return true;
  } catch (Failure& failure) {
    Diagnostic& problem = failure.diagnostic;
    if (problem.where == Location::kNowhere) problem.where = statement.where;
    report_once(std::move(problem));
    abandon(statement);
  } catch (const FollowOnError&) {
    abandon(statement);
  } catch (const std::bad_alloc&) {
    context_.budget.exhaust();
    report_once(error(statement.where, "out-of-memory", "memory ran out in this statement"));
  }
  ++abandoned_count_;
  return false;
}

bool Interpreter::run_all(Statements statements, Draft* record) {
  bool all_ran = true;
  for (const Statement* statement : statements) all_ran &= run(*statement, record);
  return all_ran;
}

void Interpreter::dispatch(const Statement& statement, Draft* record) {
  const Location where = statement.where;
  std::visit(Overloaded{
                 [&](const ClassSyntax& it) { define_class(it, where); },
                 [&](const MulticlassSyntax& it) { define_multiclass(it, where); },
                 [&](const DefSyntax& it) { define_record(it, where); },
                 [&](const DefmSyntax& it) { define_records(it); },
                 [&](const DefsetSyntax& it) { define_set(it, where); },
                 [&](const DeftypeSyntax& it) { define_type(it); },
                 [&](const DefvarSyntax& it) { define_variable(it, record); },
                 [&](const ForeachSyntax& it) { run_foreach(it, where); },
                 [&](const IfSyntax& it) { run_if(it, where); },
                 [&](const LetSyntax& it) { run_let(it); },
                 [&](const AssertSyntax& it) { run_assert(it, record); },
                 [&](const DumpSyntax& it) { run_dump(it, where, record); },
                 [&](const Declaration& it) { declare_field(it, *record); },
                 [&](const Assignment& it) { run_let(it, *record); },
                 [&](const InvalidSyntax&) { throw FollowOnError(); },
             },
             statement.syntax);
}

void Interpreter::report_once(Diagnostic problem) {
  if (reported_.insert(problem.where).second) context_.diagnostics.report(std::move(problem));
}

void Interpreter::abandon(const Statement& statement) {
  report_syntax_errors(statement);
  mark_broken(statement);
}

void Interpreter::report_syntax_errors(const Statement& statement) {
  const auto* invalid = std::get_if<InvalidSyntax>(&statement.syntax);
  if (invalid != nullptr && invalid->problem != nullptr) report_once(*invalid->problem);
  for (const Statements body : bodies_of(statement)) {
    for (const Statement* inner : body) report_syntax_errors(*inner);
  }
}

void Interpreter::mark_broken(const Statement& statement) {
  if (const Multiclass* multiclass = scopes_.current_multiclass) {
    context_.mark_broken(multiclass->signature.name, false);
  }
  const auto mark_record = [&](const Expr* name, bool is_prefix) {
    if (scopes_.current_multiclass == nullptr) context_.mark_broken(first_word(name), is_prefix);
  };
  std::visit(Overloaded{
                 [&](const DefSyntax& it) {
                   mark_record(it.name, it.name != nullptr && it.name->kind == Expr::Kind::kPaste);
                 },
                 [&](const DefmSyntax& it) { mark_record(it.name, true); },
                 [&](const InvalidSyntax& it) {
                   for (const Symbol name : it.names) context_.mark_broken(name, true);
                   if (it.is_gap) context_.mark_gap();
                 },
                 [&](const auto& it) {
                   if constexpr (requires { it.name.symbol; })
                     context_.mark_broken(it.name.symbol, false);
                 },
             },
             statement.syntax);
  if (has_private_body(statement)) return;
  for (const Statements body : bodies_of(statement)) {
    for (const Statement* inner : body) mark_broken(*inner);
  }
}

void Interpreter::require_top_level(std::string_view what, Location where,
                                    bool allowed_in_loop) const {
  if (scopes_.current_multiclass != nullptr)
    fail(where, "misplaced-statement", "a multiclass cannot hold a {}", what);
  if (!allowed_in_loop && !context_.open_loops.empty()) {
    fail(where, "misplaced-statement", "a 'foreach' or an 'if' cannot hold a {}", what);
  }
}

void Interpreter::add(Entry&& entry) {
  if (!context_.open_loops.empty())
    return context_.open_loops.back()->body.push_back(std::move(entry));
  if (scopes_.current_multiclass == nullptr) return carry_out(context_, std::move(entry));
  std::vector<Entry>& entries = scopes_.current_multiclass->entries;
  if (const auto* loop = std::get_if<Loop>(&entry.content)) {
    Bindings none(context_);
    expand(context_, *loop, {.bindings = none, .output = &entries, .is_outermost = false});
  } else {
    entries.push_back(std::move(entry));
  }
}

void Interpreter::run_let(const LetSyntax& syntax) {
  const absl::Cleanup restore = [&, outer = lets_.size(), steps = steps_of_lets_] {
    lets_.resize(outer);
    indexed_lets_ = std::min(indexed_lets_, outer);
    steps_of_lets_ = steps;
  };
  for (const Assignment& assignment : syntax.assignments) {
    lets_.push_back(bind_let(assignment, nullptr));
    steps_of_lets_ = history_with(context_.store, steps_of_lets_, lets_.back());
  }
  std::optional<Scopes::Open> scope;
  if (syntax.braced) scope.emplace(scopes_, Scope{});
  run_all(syntax.body);
}

void Interpreter::run_loop(Loop loop, Scope scope, Statements body) {
  {
    const Scopes::Open open(scopes_, std::move(scope));
    const Node* rounds = context_.store.node_if(ValueKind::kList, loop.list);
    const Guard guard(context_,
                      rounds != nullptr && rounds->size == 0 ? Reach::kRuledOut : Reach::kCertain);
    context_.open_loops.push_back(&loop);
    run_all(body);
    context_.open_loops.pop_back();
  }
  if (!context_.budget.is_exhausted()) add({std::move(loop)});
}

void Interpreter::run_foreach(const ForeachSyntax& syntax, Location where) {
  const Value list = binder().loop_values(*syntax.values);
  const Value iterator =
      context_.loop_variable(syntax.iterator.symbol, *context_.store.type_of(list)->element);
  context_.declaration(Mention::Kind::kVariable, syntax.iterator);
  run_loop({where, iterator, list, {}}, {.iterator_name = syntax.iterator, .iterator = iterator},
           syntax.body);
}

/// Both branches are bound, taken or not: that alone can number anonymous records.
void Interpreter::run_if(const IfSyntax& syntax, Location where) {
  const Value condition = binder().value(*syntax.condition);
  const Type& bit = context_.types.bit();
  const Value once = context_.store.make_list(bit, std::array{Value::bit(true)});
  const Value never = context_.store.make_list(bit, {});
  const auto run_branch = [&](Statements body, Value if_true, Value if_false) {
    const Value list = fold(context_, {}, Op::kIf, context_.types.list(bit),
                            std::array{condition, if_true, if_false});
    run_loop({where, Value(), list, {}}, {}, body);
  };
  run_branch(syntax.then_body, once, never);
  if (!syntax.else_body.empty()) run_branch(syntax.else_body, never, once);
}

void Interpreter::run_assert(const AssertSyntax& syntax, Draft* record) {
  const Value condition = binder(record).value(*syntax.condition);
  const Reach reach = reach_unless(truth_of(context_.store, condition));
  const Assertion assertion{syntax.condition->start, condition,
                            binder(record).guarded(*syntax.message, nullptr, reach)};
  if (record != nullptr) return record->assertions.push_back(assertion);
  add({assertion});
}

void Interpreter::run_dump(const DumpSyntax& syntax, Location where, Draft* record) {
  Value message = binder(record).value(*syntax.message);
  if (message.is_record())
    message = fold(context_, {record}, Op::kRepr, context_.types.string(), std::array{message});
  if (record != nullptr) return record->dumps.push_back({where, message});
  Bindings none(context_);
  add({Dump{where, Rewriter(context_, none, nullptr, true)(message)}});
}

void Interpreter::define_variable(const DefvarSyntax& syntax, const Draft* record) {
  scopes_.check_free_for_defvar(syntax.name, record);
  scopes_.add_defvar(syntax.name, binder(record).value(*syntax.value));
}

void Interpreter::define_set(const DefsetSyntax& syntax, Location where) {
  require_top_level("defset", where, true);
  const Type& type = scopes_.get_type(*syntax.type);
  const Location type_place = syntax.type->name.where;
  if (!type.is(TypeKind::kList)) {
    fail(type_place, "not-a-list", "a defset is a list; write 'list<{}>'", type.to_string());
  }
  scopes_.check_free_for_global(syntax.name);
  context_.collectors.push_back({type_place, type.element, {}});
  const auto held_back = [&] {
    return is_held_back() ? context_.open_loops.back()->body.size() : 0;
  };
  const std::size_t held_back_before = held_back();
  run_all(syntax.body);
  const std::vector<Value> members = std::move(context_.collectors.back().members);
  context_.collectors.pop_back();
  if (held_back() != held_back_before && context_.guard == nullptr) {
    fail(where, "misplaced-statement",
         "a 'foreach' or an 'if' makes its records after a defset in it has ended; put the defset "
         "around it");
  }
  scopes_.add_global(syntax.name, context_.store.make_list(*type.element, members));
}

void Interpreter::define_type(const DeftypeSyntax& syntax) {
  const Symbol name = syntax.name.symbol;
  if (scopes_.type_aliases.contains(name) || context_.set.find_class(name) != nullptr) {
    fail(syntax.name.where, "name-taken", "'{}' is already a type", context_.text(name));
  }
  const Type& type = scopes_.get_type(*syntax.type);
  if (type.is(TypeKind::kRecord)) {
    fail(syntax.type->name.where, "bad-deftype", "a deftype cannot give another name to a class");
  }
  scopes_.type_aliases.emplace(name, Declared<const Type*>{&type, syntax.name.where});
  context_.declaration(Mention::Kind::kType, syntax.name);
}

}  // namespace tablewright
