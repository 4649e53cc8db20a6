#include "eval/scopes.h"

#include <algorithm>
#include <ranges>

#include "base/names.h"
#include "eval/convert.h"
#include "eval/edit.h"

namespace tablewright {
namespace {

/// Whether the record's own body does, and not just a parent.
bool declares(const Draft& record, Symbol field) {
  for (const Step* step = record.history; step != nullptr; step = step->previous()) {
    if (step->declares(field)) return true;
  }
  return false;
}

}  // namespace

const Scope* Scopes::loop_named(Symbol name) const {
  for (const Scope& scope : stack_ | std::views::reverse) {
    if (scope.defvars.contains(name)) break;
    if (scope.iterator_name.symbol == name) return &scope;
  }
  return nullptr;
}

Value Scopes::use_variable(Name name, Declared<Value> variable) const {
  context_.mention({.kind = Mention::Kind::kVariable,
                    .name = name.symbol,
                    .where = name.where,
                    .declared = variable.where,
                    .value = variable.meaning});
  return variable.meaning;
}

void Scopes::index_field(Name name, const Draft& record, std::uint32_t slot) const {
  const Mention mention = context_.field_mention(name, record.history);
  context_.mention(mention);
  for (const Scope& scope : stack_) {
    if (scope.signature == nullptr) continue;
    const auto hidden =
        std::ranges::find(scope.signature->parameters, name.symbol, &Parameter::name);
    if (hidden == scope.signature->parameters.end() || declares(record, name.symbol)) continue;
    // Most often the argument has been handed up to that very field.
    const Type& type = *record.layout.fields()[slot].type;
    const Value handed_up = cast_to(context_, hidden->variable, type);
    if (handed_up && field_form(context_, handed_up, type) == record.values[slot]) continue;
    context_.set.name_index->hidden_arguments.push_back({mention, hidden->where});
  }
}

Value Scopes::find_in(Scope& scope, Name name) {
  const Symbol symbol = name.symbol;
  if (!scope.defvars.empty()) {
    if (const auto found = scope.defvars.find(symbol); found != scope.defvars.end())
      return use_variable(name, found->second);
  }
  const auto use_iterator = [&](const Scope& loop) {
    return use_variable(name, {loop.iterator, loop.iterator_name.where});
  };
  if (scope.iterator_name.symbol == symbol) return use_iterator(scope);
  if (scope.record != nullptr) {
    const Layout layout = scope.record->layout;
    if (const std::uint32_t slot = layout.find(symbol); slot < layout.size) {
      const Scope* loop = loop_named(symbol);
      if (loop != nullptr && !declares(*scope.record, symbol)) return use_iterator(*loop);
      if (context_.set.name_index != nullptr) index_field(name, *scope.record, slot);
      return context_.field_variable(symbol, *layout.fields()[slot].type);
    }
  }
  if (scope.signature == nullptr) return {};
  const std::vector<Parameter>& parameters = scope.signature->parameters;
  const auto parameter = std::ranges::find(parameters, symbol, &Parameter::name);
  if (parameter == parameters.end())
    return symbol == name_ ? scope.signature->name_variable : Value();
  scope.signature->used[static_cast<std::size_t>(parameter - parameters.begin())] = true;
  context_.mention({Mention::Kind::kArgument, symbol, name.where, parameter->where});
  return parameter->variable;
}

Value Scopes::find_local(Name name) {
  for (std::size_t i = stack_.size(); i-- > 0;) {
    if (const Value found = find_in(stack_[i], name)) return found;
  }
  return {};
}

Value Scopes::find_global(Name name) const {
  if (const Value record = context_.set.record_named(name.symbol)) {
    context_.mention({Mention::Kind::kRecord, name.symbol, name.where});
    return record;
  }
  const auto found = globals_.find(name.symbol);
  return found != globals_.end() ? use_variable(name, found->second) : Value();
}

Scope Scopes::operator_scope(Name name, const Type& type, const Draft& record) {
  const auto binds_it = [&](const Scope& it) {
    return it.in_operator && it.iterator_name.symbol == name.symbol;
  };
  if (record.layout.has(name.symbol) || std::ranges::any_of(stack_, binds_it)) {
    fail(name.where, "name-taken", "'{}' is already a field or an enclosing operator's variable",
         context_.text(name.symbol));
  }
  context_.declaration(Mention::Kind::kVariable, name);
  return {.iterator_name = name,
          .iterator = context_.operator_variable(name.symbol, type),
          .in_operator = true};
}

void Scopes::check_not_reserved(Name name) const {
  if (name.symbol == name_)
    fail(name.where, "name-taken", "'NAME' is reserved for the record's name");
}

void Scopes::check_free_for_global(Name name) const {
  if (!context_.set.record_named(name.symbol) && !globals_.contains(name.symbol)) return;
  fail(name.where, "name-taken", "'{}' is already a record or a global variable",
       context_.text(name.symbol));
}

void Scopes::check_free_for_defvar(Name name, const Draft* record) const {
  const std::string_view text = context_.text(name.symbol);
  if (is_defvar_here(name.symbol))
    fail(name.where, "name-taken", "'{}' is already a defvar in this scope", text);
  if (record != nullptr && record->layout.has(name.symbol)) {
    fail(name.where, "name-taken", "'{}' is already a field", text);
  }
  if (stack_.empty()) check_free_for_global(name);
}

void Scopes::add_defvar(Name name, Value value) {
  if (stack_.empty()) return add_global(name, value);
  context_.declaration(Mention::Kind::kVariable, name, value);
  stack_.back().defvars.emplace(name.symbol, Declared<Value>{value, name.where});
}

void Scopes::add_global(Name name, Value value) {
  if (!globals_.emplace(name.symbol, Declared<Value>{value, name.where}).second) return;
  context_.declaration(Mention::Kind::kVariable, name, value);
  context_.set.globals.push_back({name.symbol, value});
}

ClassDefinition& Scopes::get_class(Name name) const {
  context_.stop_if_broken(name.symbol);
  if (const Class* found = context_.set.find_class(name.symbol)) {
    context_.mention({Mention::Kind::kClass, name.symbol, name.where});
    return context_.classes[found->index];
  }
  context_.stop_if_after_gap();
  const std::string_view text = context_.text(name.symbol);
  if (multiclasses.contains(name.symbol)) {
    fail(name.where, "unknown-class", "'{}' is a multiclass, which only 'defm' can instantiate",
         text);
  }
  if (context_.set.find_record(name.symbol) != nullptr) {
    fail(name.where, "unknown-class", "'{}' is a record, and a class is needed here", text);
  }
  std::vector<std::string_view> names{"bit", "bits", "code", "dag", "int", "let", "list", "string"};
  for (const Class* known : context_.store.classes) names.push_back(known->name());
  for (const auto& [alias, type] : type_aliases) names.push_back(context_.text(alias));
  fail(name.where, "unknown-class", "there is no class '{}'{}", text, suggestion(text, names));
}

const Multiclass& Scopes::get_multiclass(Name name) const {
  context_.stop_if_broken(name.symbol);
  if (const auto found = multiclasses.find(name.symbol); found != multiclasses.end()) {
    context_.mention({Mention::Kind::kMulticlass, name.symbol, name.where, found->second.where});
    return found->second;
  }
  context_.stop_if_after_gap();
  const std::string_view text = context_.text(name.symbol);
  if (context_.set.find_class(name.symbol) != nullptr) {
    fail(name.where, "unknown-multiclass", "'{}' is a class, and a multiclass is needed here",
         text);
  }
  std::vector<std::string_view> names;
  for (const auto& [known, definition] : multiclasses) names.push_back(context_.text(known));
  fail(name.where, "unknown-multiclass", "there is no multiclass '{}'{}", text,
       suggestion(text, names));
}

const Type& Scopes::get_type(const TypeSyntax& syntax) const {
  TypeTable& types = context_.types;
  switch (syntax.kind) {
    case TypeSyntax::Kind::kBit:
      return types.bit();
    case TypeSyntax::Kind::kBits:
      return types.bits(syntax.width);
    case TypeSyntax::Kind::kInt:
      return types.integer();
    case TypeSyntax::Kind::kString:
      return types.string();
    case TypeSyntax::Kind::kDag:
      return types.dag();
    case TypeSyntax::Kind::kList:
      return types.list(get_type(*syntax.element));
    case TypeSyntax::Kind::kNamed:
      break;
  }
  const auto alias = type_aliases.find(syntax.name.symbol);
  if (alias == type_aliases.end()) return *get_class(syntax.name).as_parent->type;
  context_.mention(
      {Mention::Kind::kType, syntax.name.symbol, syntax.name.where, alias->second.where});
  return *alias->second.meaning;
}

void Scopes::reject_unknown_value(Name name) const {
  context_.stop_if_record_is_broken(name.symbol);
  const std::string_view text = context_.text(name.symbol);
  if (context_.set.find_class(name.symbol) != nullptr) {
    fail(name.where, "unknown-name",
         "'{0}' is a class and not a value; '{0}<>' makes a record of it", text);
  }
  std::vector<std::string_view> names;
  for (const Scope& scope : stack_) {
    for (const auto& [defvar, value] : scope.defvars) names.push_back(context_.text(defvar));
    if (scope.iterator) names.push_back(context_.text(scope.iterator_name.symbol));
    if (scope.record != nullptr) add_field_names(context_, scope.record->layout, names);
    if (scope.signature == nullptr) continue;
    for (const Parameter& parameter : scope.signature->parameters)
      names.push_back(context_.text(parameter.name));
  }
  for (const Record* record : context_.set.records()) names.push_back(record->name());
  for (const RecordSet::Global& global : context_.set.globals)
    names.push_back(context_.text(global.name));
  fail(name.where, "unknown-name", "'{}' is not defined at this point{}", text,
       suggestion(text, names));
}

}  // namespace tablewright
