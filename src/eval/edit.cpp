#include "eval/edit.h"

#include <algorithm>

#include "base/names.h"
#include "eval/bits_builder.h"
#include "eval/convert.h"
#include "eval/draft.h"
#include "eval/guard.h"
#include "records/row_scan.h"

namespace tablewright {
namespace {

/// Puts a value that was declared with another type into a slot that exists.
void overwrite(Context& context, Draft& draft, std::uint32_t slot, const Type& declared,
               Value value, Location where) {
  const Field& field = draft.layout.fields()[slot];
  const Value converted = field.type == &declared ? value : field_form(context, value, *field.type);
  if (!converted) {
    fail(where, "field-redeclared",
         "field '{}' already has type '{}', and cannot also have type '{}'",
         context.text(field.name), field.type->to_string(), declared.to_string());
  }
  draft.values[slot] = converted;
}

void merge_fields(Context& context, Draft& draft, const Draft& parent, Location where) {
  if (draft.values.empty()) {
    draft.layout = parent.layout;
    draft.values = parent.values;
    return;
  }
  const Shapes::Merger merger = context.shapes.merge(draft.layout, parent.layout);
  const std::size_t own_count = draft.values.size();
  draft.layout = merger.layout;
  draft.values.reserve(merger.layout.size);
  draft.values.resize(merger.layout.size, Value::unset());
  for (std::size_t i = 0; i < merger.slots.size(); ++i) {
    if (merger.slots[i] >= own_count) {
      draft.values[merger.slots[i]] = parent.values[i];
    } else {
      overwrite(context, draft, merger.slots[i], *parent.layout.fields()[i].type, parent.values[i],
                where);
    }
  }
}

/// `old`, with the bits that the `let` selects replaced by those of its value.
Value with_slice(Context& context, Value old, const Field& field, const Let& let) {
  const std::string_view name = context.text(field.name);
  if (!field.type->is(TypeKind::kBits)) {
    fail(let.where, "not-bits", "only 'bits' can be set in part, and field '{}' has type '{}'",
         name, field.type->to_string());
  }
  const unsigned count = total_width(let.bits);
  const Value source = cast_to(context, let.value, context.types.bits(count));
  if (!source) {
    fail(let.where, "type-mismatch", "{} bits of '{}' cannot be set to {}", count, name,
         context.describe(let.value));
  }
  absl::InlinedVector<BitRange, 8> ascending(let.bits.begin(), let.bits.end());
  std::ranges::sort(ascending, {}, &BitRange::lsb);
  BitsBuilder result(context.store, field.type->width);
  unsigned next = 0;
  for (const BitRange range : ascending) {
    if (range.lsb < next)
      fail(let.where, "bit-set-twice", "this sets bit {} of '{}' twice", range.lsb, name);
    if (range.end() > field.type->width) {
      fail(let.where, "bit-out-of-range", "'{}' has type '{}', and has no bit {}", name,
           field.type->to_string(), range.end() - 1);
    }
    result.put(next, old, next, range.lsb - next);
    next = range.end();
  }
  result.put(next, old, next, field.type->width - next);
  unsigned from = 0;
  for (const BitRange range : let.bits) {
    result.put(range.lsb, source, from, range.width);
    from += range.width;
  }
  return result.finish();
}

/// `let append` and `let prepend`. No value if the new part does not suit the field.
Value extended(Context& context, const Draft& draft, Value old, const Field& field,
               const Let& let) {
  if (!let.bits.empty())
    fail(let.where, "bad-append", "a range of bits cannot be appended or prepended to");
  if (old.is_unset()) return let.value;
  const Type& type = *field.type;
  if (!type.is(TypeKind::kList) && !type.is(TypeKind::kString) && !type.is(TypeKind::kDag)) {
    fail(let.where, "bad-append",
         "only a list, a string or a dag can be added to, and '{}' has type '{}'",
         context.text(field.name), type.to_string());
  }
  const Value part = cast_to(context, let.value, type);
  if (!part) return {};
  const Op op = type.is(TypeKind::kList)  ? Op::kListConcat
                : type.is(TypeKind::kDag) ? Op::kCon
                                          : Op::kStrConcat;
  const bool appends = let.kind == Step::Kind::kLetAppend;
  // The joined list takes the type of its first half, which may be narrower than the field's.
  Value first = appends ? old : part;
  if (const Node* list = context.store.node_if(ValueKind::kList, first)) {
    first = context.store.make_list(*type.element, list->operands());
  }
  return fold(context, {&draft}, op, type, std::array{first, appends ? part : old});
}

[[noreturn]] void reject_value(const Context& context, Location where, const Field& field,
                               Value value) {
  fail(where, "type-mismatch", "field '{}' has type '{}', and cannot hold {}",
       context.text(field.name), field.type->to_string(), context.describe(value));
}

void rewrite_fields(Context& context, const Draft& draft, std::span<Value> row,
                    const Rewriter& rewrite) {
  std::size_t slot = 0;
  try {
    for_each_tagged<Value::Tag::kPending>(row, [&](std::size_t pending) {
      slot = pending;
      const Value value = rewrite.field_value(row[slot]);
      if (value == row[slot]) return;
      const Field& field = draft.layout.fields()[slot];
      const Value converted = field_form(context, value, *field.type);
      if (!converted) reject_value(context, Location::kNowhere, field, value);
      row[slot] = converted;
    });
  } catch (Failure& failure) {
    const Symbol name = draft.layout.fields()[slot].name;
    const Step* step = last_assignment(context.store, draft.history, name);
    add_context(failure.diagnostic, step != nullptr ? step->where : draft.where,
                fmt::format("while evaluating field '{}' of '{}'", context.text(name),
                            context.name_of(draft)));
    throw;
  }
}

}  // namespace

void check_complete(const Context& context, const Signature& signature, const Arguments& arguments,
                    Location where) {
  const std::span<const Parameter> parameters = signature.parameters;
  const auto unmentioned = parameters.subspan(std::min(arguments.values.size(), parameters.size()));
  if (arguments.named_positions.empty() &&
      std::ranges::none_of(unmentioned, &Parameter::required)) {
    return;
  }
  std::vector<bool> given(parameters.size());
  for (std::size_t i = 0; i < arguments.values.size(); ++i) {
    if (given[arguments.parameter(i)]) {
      fail(where, "repeated-argument", "template argument '{}' is given twice",
           context.text(parameters[arguments.parameter(i)].name));
    }
    given[arguments.parameter(i)] = true;
  }
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (given[i] || !parameters[i].required) continue;
    fail(error(where, "missing-argument", "'{}' needs a value for its template argument '{}'",
               context.text(signature.name), context.text(parameters[i].name))
             .note(parameters[i].where, "declared here, with no default other than '?'"));
  }
}

Bindings bind_arguments(Context& context, const Signature& signature, const Arguments& arguments,
                        Value name) {
  Bindings bindings(context, signature, name);
  for (std::size_t i = 0; i < arguments.values.size(); ++i) {
    bindings.set_argument(arguments.parameter(i), arguments.values[i]);
  }
  return bindings;
}

void inherit(Context& context, Draft& draft, const ClassDefinition& parent,
             const Arguments& arguments, Value name, Location where) {
  const Draft& body = parent.body;
  merge_fields(context, draft, body, where);
  check_complete(context, parent.signature, arguments, where);
  context.budget.spend_steps(body.assertions.size() + body.dumps.size());
  draft.assertions.insert(draft.assertions.end(), body.assertions.begin(), body.assertions.end());
  draft.dumps.insert(draft.dumps.end(), body.dumps.begin(), body.dumps.end());
  draft.history = context.store.add_step(
      draft.history,
      {.kind = Step::Kind::kInherit, .where = where, .subject = parent.result->index});
  Bindings bindings = bind_arguments(context, parent.signature, arguments, name);
  rewrite_draft(context, draft, draft.values, Rewriter(context, bindings, &draft));
  if (draft.lineage->parents.empty()) {
    draft.lineage = parent.as_parent;
    return;
  }
  if (draft.lineage->type->derives_from(*parent.result)) {
    fail(where, "repeated-parent", "'{}' already derives from '{}'", context.name_of(draft),
         parent.result->name());
  }
  draft.lineage = context.shapes.with_parent(draft.lineage, *parent.result);
}

void declare(Context& context, Draft& draft, const Field& field, Location where) {
  const Value unset = field_form(context, Value::unset(), *field.type);
  if (draft.layout.has(field.name)) {
    overwrite(context, draft, draft.layout.find(field.name), *field.type, unset, where);
  } else {
    draft.layout = context.shapes.with_field(draft.layout, field);
    draft.values.push_back(unset);
  }
}

std::uint32_t slot_for_let(const Context& context, const Draft& draft, Symbol field,
                           Location where) {
  const std::uint32_t slot = draft.layout.find(field);
  if (slot < draft.layout.size) return slot;
  context.stop_if_broken(field);
  std::vector<std::string_view> names;
  add_field_names(context, draft.layout, names);
  fail(where, "unknown-field", "'{}' has no field '{}'{}", context.name_of(draft),
       context.text(field), suggestion(context.text(field), names));
}

void assign(Context& context, Draft& draft, const Let& let) {
  const std::uint32_t slot = slot_for_let(context, draft, let.field, let.where);
  const Field& field = draft.layout.fields()[slot];
  Value value = let.value;
  if (let.kind == Step::Kind::kLetAppend || let.kind == Step::Kind::kLetPrepend) {
    value = extended(context, draft, draft.values[slot], field, let);
  } else if (!let.bits.empty()) {
    value = with_slice(context, draft.values[slot], field, let);
  } else if (context.store.kind(value) == ValueKind::kVariable &&
             context.store.node(value)[0].symbol() == let.field &&
             context.store.triggers(value) == trigger::kField) {
    fail(let.where, "self-reference", "field '{}' cannot be defined as itself",
         context.text(let.field));
  }
  if (value) value = field_form(context, value, *field.type);
  if (!value) reject_value(context, let.where, field, let.value);
  draft.values[slot] = value;
}

const Step* history_with(ValueStore& store, const Step* history, const Let& let) {
  const Triggers arguments = store.triggers(let.value) & trigger::kAnyVariable & ~trigger::kField;
  return store.add_step(history,
                        {.kind = let.kind,
                         .takes_arguments = arguments != 0,
                         .where = let.where,
                         .subject = index_of(let.field)},
                        let.bits);
}

void rewrite_draft(Context& context, Draft& draft, std::span<Value> row, const Rewriter& rewrite) {
  try {
    draft.name = rewrite(draft.name);
    rewrite_fields(context, draft, row, rewrite);
    for (Assertion& assertion : draft.assertions) {
      assertion.condition = rewrite(assertion.condition);
      assertion.message = rewrite.unless(assertion.condition, assertion.message);
    }
    for (Dump& dump : draft.dumps) dump.message = rewrite(dump.message);
  } catch (Failure& failure) {
    if (is_in_dead_statement(context, failure)) return;
    place_at(context, draft, failure.diagnostic);
    throw;
  }
}

void place_at(const Context& context, const Draft& draft, Diagnostic& diagnostic) {
  if (diagnostic.where == Location::kNowhere) {
    diagnostic.where = draft.where;
  } else if (diagnostic.where != draft.where) {
    add_context(diagnostic, draft.where,
                fmt::format("while building '{}'", context.name_of(draft)));
  }
  note_expansions(diagnostic, draft.history, context.store.symbols);
}

void add_field_names(const Context& context, Layout layout, std::vector<std::string_view>& names) {
  for (const Field& field : layout.fields()) names.push_back(context.text(field.name));
}

}  // namespace tablewright
