// The statements of `Interpreter` that define records and set their fields.
#include <algorithm>

#include "eval/fold.h"
#include "eval/interpreter.h"

namespace tablewright {
namespace {

template <typename Visit>
void for_each_draft(Entry& entry, const Visit& visit) {
  if (auto* draft = std::get_if<Draft>(&entry.content)) visit(*draft);
  if (auto* loop = std::get_if<Loop>(&entry.content)) {
    for (Entry& inner : loop->body) for_each_draft(inner, visit);
  }
  if (auto* defm = std::get_if<UnnamedDefm>(&entry.content)) {
    for (Entry& inner : defm->body) for_each_draft(inner, visit);
  }
}

bool names_a_record(std::vector<Entry>& entries) {
  bool found = false;
  for (Entry& entry : entries)
    for_each_draft(entry, [&](const Draft& draft) { found |= !draft.anonymous; });
  return found;
}

Step::Kind kind_of(Assignment::Mode mode) {
  if (mode == Assignment::Mode::kAppend) return Step::Kind::kLetAppend;
  return mode == Assignment::Mode::kPrepend ? Step::Kind::kLetPrepend : Step::Kind::kLet;
}

}  // namespace

/// In a multiclass, a name that does not mention `NAME` gets it as a prefix.
Value Interpreter::prefixed(Value name) {
  if (scopes_.current_multiclass == nullptr) return name;
  const Value prefix = scopes_.current_multiclass->signature.name_variable;
  if (mentions(context_.store, name, prefix)) return name;
  return fold(context_, {}, Op::kStrConcat, context_.types.string(), std::array{prefix, name});
}

/// No value for an unnamed record.
Value Interpreter::record_name(const Expr* syntax) {
  const Value name = syntax != nullptr ? prefixed(binder().name(*syntax)) : Value::unset();
  return name.is_unset() ? Value() : name;
}

void Interpreter::define_record(const DefSyntax& syntax, Location where) {
  const Value name = record_name(syntax.name);
  if (name && syntax.starts_with_word) where = syntax.name->start;
  if (name && context_.store.type_of(name) != &context_.types.string()) {
    fail(where, "type-mismatch", "a record's name must be a string, not {}",
         context_.describe(name));
  }
  Draft draft = context_.new_draft(name ? name : context_.new_anonymous_name(), where);
  draft.anonymous = !name;
  {
    const Scopes::Open scope(scopes_, {.record = &draft});
    for (const Expr* parent : syntax.parents) {
      const ClassDefinition& base = scopes_.get_class({parent->text, parent->start});
      const Arguments arguments = binder(&draft).arguments(*parent, base.signature);
      inherit(context_, draft, base, arguments, draft.name, parent->start);
    }
    apply_enclosing_lets(draft);
    if (!run_all(syntax.body, &draft)) throw FollowOnError();
  }
  add({std::move(draft)});
}

void Interpreter::define_records(const DefmSyntax& syntax) {
  Value name = record_name(syntax.name);
  const bool is_unnamed = !name;
  const std::uint32_t number = context_.set.anonymous_count;
  if (is_unnamed) name = prefixed(context_.new_anonymous_name());

  // Multiclasses come first. From the first class on, all are classes.
  const auto is_class = [&](const Expr* parent) {
    return context_.set.find_class(parent->text) != nullptr;
  };
  const auto first_class = std::find_if(syntax.parents.begin() + 1, syntax.parents.end(), is_class);
  std::vector<Entry> entries;
  for (const Expr* parent : Exprs(syntax.parents.begin(), first_class)) {
    expand_multiclass(*parent, name, Step::Kind::kDefm, entries);
  }
  for (const Expr* parent : Exprs(first_class, syntax.parents.end())) {
    const ClassDefinition& base = scopes_.get_class({parent->text, parent->start});
    const Arguments arguments = binder().arguments(*parent, base.signature);
    for (Entry& entry : entries) {
      for_each_draft(entry, [&](Draft& draft) {
        inherit(context_, draft, base, arguments, draft.name, parent->start);
      });
    }
  }
  const bool may_repeat_names = is_unnamed && is_held_back() && names_a_record(entries);
  for (Entry& entry : entries) {
    for_each_draft(entry, [&](Draft& draft) { apply_enclosing_lets(draft); });
    if (!may_repeat_names) add(std::move(entry));
  }
  if (may_repeat_names) add({UnnamedDefm{number, std::move(entries)}});
}

void Interpreter::apply_enclosing_lets(Draft& draft) {
  if (lets_.empty()) return;
  try {
    for (const Step* let : lets_) assign(context_, draft, *let);
  } catch (Failure& failure) {
    place_at(context_, draft, failure.diagnostic);
    throw;
  }
  draft.history =
      context_.extend(draft.history, {.kind = Step::Kind::kEnclosingLets, .lets = lets_.back()});
}

/// Only in a body is the field known, and with it the type that the value should have.
Step Interpreter::bind_let(const Assignment& syntax, const Draft* record) {
  const auto [field, where] = syntax.field;
  const BitRanges bits = binder().bit_ranges(syntax.bits);
  const Type* type = nullptr;
  if (record != nullptr) {
    type = record->layout.fields()[slot_for_let(context_, *record, field, where)].type;
    if (!bits.empty() && type->is(TypeKind::kBits)) type = &context_.types.bits(total_width(bits));
  }
  return {.kind = kind_of(syntax.mode),
          .range_count = static_cast<std::uint16_t>(bits.size()),
          .where = where,
          .field = field,
          .value = binder(record).value(*syntax.value, type),
          .ranges = context_.set.arena.copy(std::span<const BitRange>(bits)).data()};
}

void Interpreter::run_let(const Assignment& syntax, Draft& record) {
  const Step let = bind_let(syntax, &record);
  assign(context_, record, let);
  record.history = context_.extend(record.history, let);
}

void Interpreter::declare_field(const Declaration& syntax, Draft& record) {
  const Type& type = scopes_.get_type(*syntax.type);
  const auto [name, where] = syntax.name;
  scopes_.check_not_reserved(syntax.name);
  if (scopes_.is_defvar_here(name))
    fail(where, "name-taken", "'{}' is already a defvar here", context_.text(name));
  declare(context_, record, {name, syntax.has_field_keyword, &type}, where);
  Step step{.kind = Step::Kind::kDeclare, .field = name, .value = Value::unset()};
  if (syntax.value != nullptr) {
    step.where = syntax.value->start;  // For errors in the value.
    step.value = binder(&record).value(*syntax.value, &type);
    assign(context_, record, step);
  }
  step.where = where;
  record.history = context_.extend(record.history, step);
}

}  // namespace tablewright
