#include "eval/context.h"

#include <algorithm>

#include "records/value_text.h"

namespace tablewright {

Draft Context::new_draft(Value name, Location where) {
  return {.name = name,
          .id = set.id_count++,
          .where = where,
          .layout = shapes.empty_layout(),
          .lineage = shapes.empty_lineage()};
}

Value Context::new_anonymous_name() {
  return store.make_node(ValueKind::kAnonymousName, types.string(),
                         std::array{Value::small(set.anonymous_count++)}, trigger::kAnonymousName);
}

Value Context::unused_anonymous_text() {
  for (;;) {
    const Value text = anonymous_text(set.anonymous_count++);
    if (!set.record_named(text.symbol())) return text;
  }
}

Value Context::plain_variable(Symbol name, const Type& type, std::uint32_t binder) {
  return store.make_node(
      ValueKind::kVariable, type,
      std::array{Value::string(name), Value::small(0), Value::small(binder)},
      binder == kRecordBinder ? trigger::kField : trigger::of_iterator(index_of(name)));
}

Value Context::loop_variable(Symbol name, const Type& type) {
  return apart_from_open_loops(plain_variable(name, type, kLoopBinder));
}

Value Context::apart_from_open_loops(Value variable) {
  if (std::ranges::count(open_loops, variable, &Loop::iterator) == 0) return variable;
  return plain_variable(store.node(variable)[0].symbol(), *store.type_of(variable), ++last_binder_);
}

Value Context::template_variable(const Signature& owner, std::size_t position,
                                 Symbol qualified_name, const Type& type) {
  const std::array operands{Value::string(qualified_name), Value::small(owner.number),
                            Value::small(static_cast<std::int64_t>(position))};
  return store.make_node(ValueKind::kVariable, type, operands, trigger::of_template(owner.number));
}

std::string Context::brief(Value value) const { return brief_text(store, value); }

std::string Context::describe(Value value) const {
  const Type* type = store.type_of(value);
  // This is how a def names itself, with the type that its parents so far have given it.
  const Node* cast = store.node_if(ValueKind::kOperator, value);
  if (cast != nullptr && cast->is(Op::kCast) && (*cast)[0].is_string() &&
      type == &types.any_record()) {
    return fmt::format("'{}' itself, which derives from no class at this point",
                       store.text((*cast)[0]));
  }
  return type == nullptr ? "?" : fmt::format("{} of type '{}'", brief(value), type->to_string());
}

std::string Context::name_of(const Draft& draft) const {
  return draft.name.is_string() ? std::string(store.text(draft.name)) : brief(draft.name);
}

Location Context::blame(Location fault, Location reference) const {
  return sources.on_same_line(fault, reference) ? fault : reference;
}

void Context::mark_broken(Symbol name, bool is_prefix) {
  if (name == Symbol::kNone) return;
  broken_.insert(name);
  if (is_prefix) broken_prefixes_.push_back(name);
}

void Context::stop_if_record_is_broken(Symbol name) const {
  stop_if_broken(name);
  stop_if_after_gap();
  const auto starts_name = [&](Symbol prefix) { return text(name).starts_with(text(prefix)); };
  if (set.find_class(name) == nullptr && std::ranges::any_of(broken_prefixes_, starts_name)) {
    throw FollowOnError();
  }
}

void add_context(Diagnostic& diagnostic, Location where, std::string message) {
  constexpr std::size_t kInnermost = 8;
  constexpr std::size_t kOutermost = 4;
  std::vector<Note>& notes = diagnostic.notes;
  notes.push_back({where, std::move(message)});
  if (notes.size() > kInnermost + 1 + kOutermost) {
    notes.erase(notes.begin() + kInnermost);
    notes[kInnermost] = {Location::kNowhere, "more steps lie between these"};
  }
}

}  // namespace tablewright
