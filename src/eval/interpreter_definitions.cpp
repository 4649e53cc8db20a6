// The statements of `Interpreter` that define something: first records and their fields, and then
// classes and multiclasses.
#include <absl/cleanup/cleanup.h>

#include <algorithm>

#include "eval/convert.h"
#include "eval/expand.h"
#include "eval/fold.h"
#include "eval/interpreter.h"
#include "records/forward_declarations.h"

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

/// Brings what readers of the record set see up to date with the definition.
void publish(ClassDefinition& definition, Context& context) {
  Class& result = *definition.result;
  const Draft& body = definition.body;
  result.id = body.id;
  result.where = body.where;
  result.shape = context.shapes.number_of({body.layout, body.lineage});
  result.row = context.store.add_row(body.values);
  result.last_step = context.store.offset_of(body.history);
  result.parameters = definition.signature.parameters;
}

void add_family(Class& derived, const Class& parent) {
  std::vector<std::uint32_t> family;
  std::ranges::set_union(derived.family, parent.family, std::back_inserter(family));
  derived.family = std::move(family);
}

}  // namespace

// Records and their fields.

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
  if (name.is_string() && syntax.name->kind == Expr::Kind::kIdentifier &&
      syntax.name->text == name.symbol()) {
    context_.declaration(Mention::Kind::kRecord, {name.symbol(), where});
  }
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
  for (; indexed_lets_ < lets_.size(); ++indexed_lets_) {
    const Let& let = lets_[indexed_lets_];
    context_.mention(context_.field_mention({let.field, let.where}, draft.history));
  }
  try {
    for (const Let& let : lets_) assign(context_, draft, let);
  } catch (Failure& failure) {
    place_at(context_, draft, failure.diagnostic);
    throw;
  }
  draft.history = context_.store.add_enclosing_lets(draft.history, *steps_of_lets_);
}

/// Only in a body is the field known, and with it the type that the value should have.
Let Interpreter::bind_let(const Assignment& syntax, const Draft* record) {
  const auto [field, where] = syntax.field;
  BitRanges bits = binder().bit_ranges(syntax.bits);
  const Type* type = nullptr;
  if (record != nullptr) {
    type = record->layout.fields()[slot_for_let(context_, *record, field, where)].type;
    context_.mention(context_.field_mention(syntax.field, record->history));
    if (!bits.empty() && type->is(TypeKind::kBits)) type = &context_.types.bits(total_width(bits));
  }
  return {.kind = kind_of(syntax.mode),
          .where = where,
          .field = field,
          .value = binder(record).value(*syntax.value, type),
          .bits = std::move(bits)};
}

void Interpreter::run_let(const Assignment& syntax, Draft& record) {
  const Let let = bind_let(syntax, &record);
  assign(context_, record, let);
  record.history = history_with(context_.store, record.history, let);
}

void Interpreter::declare_field(const Declaration& syntax, Draft& record) {
  const Type& type = scopes_.get_type(*syntax.type);
  const auto [name, where] = syntax.name;
  scopes_.check_not_reserved(syntax.name);
  if (scopes_.is_defvar_here(name))
    fail(where, "name-taken", "'{}' is already a defvar here", context_.text(name));
  declare(context_, record, {name, syntax.has_field_keyword, &type}, where);
  Let let{.kind = Step::Kind::kDeclare, .where = where, .field = name, .value = Value::unset()};
  if (syntax.value != nullptr) {
    let.where = syntax.value->start;  // For errors in the value.
    let.value = binder(&record).value(*syntax.value, &type);
    assign(context_, record, let);
  }
  let.where = where;
  record.history = history_with(context_.store, record.history, let);
  Mention mention = context_.field_mention(syntax.name, record.history);
  mention.declared = where;
  context_.mention(mention);
}

// Classes and multiclasses.

Signature Interpreter::new_signature(Symbol name, std::string_view separator) {
  Signature signature{.name = name,
                      .number = ++template_count_,
                      .prefix = fmt::format("{}{}", context_.text(name), separator)};
  const Symbol qualified = context_.store.symbols.intern(signature.prefix + "NAME");
  signature.name_variable =
      context_.template_variable(signature, 0, qualified, context_.types.string());
  return signature;
}

void Interpreter::add_parameter(Signature& signature, const Declaration& syntax,
                                const Draft* record) {
  const Type& type = scopes_.get_type(*syntax.type);
  const auto [name, where] = syntax.name;
  scopes_.check_not_reserved(syntax.name);
  if (std::ranges::count(signature.parameters, name, &Parameter::name) != 0) {
    fail(context_.blame(where, syntax.type->name.where), "name-taken",
         "'{}' is already a template argument", context_.text(name));
  }
  const Value written =
      syntax.value != nullptr ? binder(record).value(*syntax.value, &type) : Value::unset();
  const Value default_value = field_form(context_, written, type);
  if (!default_value) {
    fail(syntax.value->start, "type-mismatch",
         "template argument '{}' has type '{}', and cannot default to {}", context_.text(name),
         type.to_string(), context_.describe(written));
  }
  const Symbol qualified =
      context_.store.symbols.intern(signature.prefix + std::string(context_.text(name)));
  const Value variable =
      context_.template_variable(signature, signature.parameters.size() + 1, qualified, type);
  signature.parameters.push_back(
      {name, qualified, &type, where, variable, default_value, written.is_unset()});
  signature.used.push_back(false);
  context_.declaration(Mention::Kind::kArgument, syntax.name);
}

void Interpreter::warn_of_unused(const Signature& signature) {
  if (!warn_on_unused_arguments_) return;
  for (std::size_t i = 0; i < signature.parameters.size(); ++i) {
    if (signature.used[i]) continue;
    const Parameter& parameter = signature.parameters[i];
    context_.diagnostics.report(
        warning(parameter.where, "unused-argument", "'{}' never uses its template argument '{}'",
                context_.text(signature.name), context_.text(parameter.name)));
  }
}

/// A class with nothing in it counts as declared ahead, and may be defined later.
ClassDefinition& Interpreter::open_class(Name name) {
  const std::string_view text = context_.text(name.symbol);
  if (scopes_.type_aliases.contains(name.symbol))
    fail(name.where, "name-taken", "'{}' is already a deftype", text);
  if (const Class* known = context_.set.find_class(name.symbol)) {
    if (known->layout().size > 0 || !known->parents().empty() || !known->parameters.empty()) {
      fail(error(name.where, "name-taken", "there is already a class '{}'", text)
               .note(known->where, "the first is here"));
    }
    Draft& body = context_.classes[known->index].body;
    body.history = context_.store.add_step(body.history, forward_declaration(body.where));
    body.where = name.where;
    context_.classes[known->index].may_be_in_use = true;
    return context_.classes[known->index];
  }
  Class& result = context_.set.add_class(name.symbol);
  ClassDefinition& definition = context_.classes.emplace_back(ClassDefinition{
      &result, context_.shapes.with_parent(context_.shapes.empty_lineage(), result),
      new_signature(name.symbol, ":"), context_.new_draft(Value::string(name.symbol), name.where)});
  definition.body.is_class = true;
  return definition;
}

void Interpreter::add_ancestors(ClassDefinition& derived, const ClassDefinition& parent) {
  derived.result->shape =
      context_.shapes.number_of({derived.result->layout(), derived.body.lineage});
  add_family(*derived.result, *parent.result);
  if (!derived.may_be_in_use) return;
  // Its records have just become records of `parent` too; late_parents.td pins this.
  context_.body_memo = {};
  context_.formula_memo = {};
  context_.instance_queries.clear();
  for (const ClassDefinition& other : context_.classes) {
    if (other.result->is_or_extends(*derived.result)) add_family(*other.result, *parent.result);
  }
}

void Interpreter::define_class(const ClassSyntax& syntax, Location where) {
  require_top_level("class", where, false);
  ClassDefinition& definition = open_class(syntax.name);
  context_.declaration(Mention::Kind::kClass, syntax.name);
  try {
    fill_class(definition, syntax);
  } catch (...) {
    publish(definition, context_);  // Not from a destructor, since memory may run out.
    throw;
  }
  publish(definition, context_);
}

void Interpreter::fill_class(ClassDefinition& definition, const ClassSyntax& syntax) {
  Draft& body = definition.body;
  const Scopes::Open scope(scopes_, {.record = &body, .signature = &definition.signature});
  for (const Declaration& parameter : syntax.parameters)
    add_parameter(definition.signature, parameter, &body);
  publish(definition, context_);  // The class may instantiate itself.

  for (const Expr* parent : syntax.parents) {
    const ClassDefinition& base = scopes_.get_class({parent->text, parent->start});
    if (base.result->is_or_extends(*definition.result)) {
      fail(parent->start, "repeated-parent", "'{}' would derive from itself",
           definition.result->name());
    }
    inherit(context_, body, base, binder(&body).arguments(*parent, base.signature),
            definition.signature.name_variable, parent->start);
    add_ancestors(definition, base);
  }
  apply_enclosing_lets(body);
  if (!run_all(syntax.body, &body)) throw FollowOnError();
  warn_of_unused(definition.signature);
}

void Interpreter::expand_multiclass(const Expr& parent, Value name, Step::Kind kind,
                                    std::vector<Entry>& output) {
  const Multiclass& source = scopes_.get_multiclass({parent.text, parent.start});
  if (&source == scopes_.current_multiclass && &source.entries == &output) {
    fail(parent.start, "repeated-parent", "'{}' would derive from itself",
         context_.text(parent.text));
  }
  // `C<1>` is two records for the `int` and the `bit`, and RISC-V's anonymous numbers rest on that.
  const Arguments arguments =
      binder().arguments(parent, source.signature, kind != Step::Kind::kDefm);
  check_complete(context_, source.signature, arguments, parent.start);
  Bindings bindings = bind_arguments(context_, source.signature, arguments, name);
  expand(context_, source.entries,
         {.bindings = bindings,
          .output = &output,
          .is_outermost = !is_held_back(),
          .origin = {.kind = kind, .where = parent.start, .subject = index_of(parent.text)}});
}

void Interpreter::define_multiclass(const MulticlassSyntax& syntax, Location where) {
  require_top_level("multiclass", where, false);
  const auto [entry, is_new] = scopes_.multiclasses.try_emplace(syntax.name.symbol);
  Multiclass& multiclass = entry->second;
  if (!is_new) {
    fail(error(syntax.name.where, "name-taken", "there is already a multiclass '{}'",
               context_.text(syntax.name.symbol))
             .note(multiclass.where, "the first is here"));
  }
  multiclass.where = syntax.name.where;
  multiclass.signature = new_signature(syntax.name.symbol, "::");
  ++context_.set.id_count;

  Signature& signature = multiclass.signature;
  const Scopes::Open scope(scopes_, {.signature = &signature});
  scopes_.current_multiclass = &multiclass;
  const absl::Cleanup at_end = [&] { scopes_.current_multiclass = nullptr; };
  for (const Declaration& parameter : syntax.parameters)
    add_parameter(signature, parameter, nullptr);
  context_.declaration(Mention::Kind::kMulticlass, syntax.name);
  if (NameIndex* names = context_.set.name_index.get()) {
    names->multiclasses.push_back({syntax.name.symbol, syntax.name.where, signature.parameters});
  }
  for (const Expr* parent : syntax.parents) {
    expand_multiclass(*parent, signature.name_variable, Step::Kind::kUnlistedDefm,
                      multiclass.entries);
  }
  const std::size_t abandoned_before = abandoned_count_;
  if (run_all(syntax.body) && abandoned_count_ == abandoned_before) warn_of_unused(signature);
  multiclass.entries.shrink_to_fit();
}

}  // namespace tablewright
