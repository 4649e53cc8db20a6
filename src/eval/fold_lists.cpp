// The operators on lists and on dags.
#include <algorithm>

#include "base/limits.h"
#include "base/names.h"
#include "eval/fold.h"
#include "records/dialects.h"

namespace tablewright {
namespace {

// Lists.

const Type& element_type(const Call& call, const Node& list) {
  return *call.store.types[list.type].element;
}

void check_length(std::uint64_t length) {
  if (length > limits::kListLength) {
    fail(Location::kNowhere, "too-large", "a list would have more than {} elements",
         limits::kListLength);
  }
}

void append(ValueBuffer& elements, const Node& list) {
  check_length(elements.size() + list.size);
  elements.insert(elements.end(), list.operands().begin(), list.operands().end());
}

/// Takes any number of operands.
Value concatenate(const Call& call, const Node& first) {
  for (std::size_t i = 1; i < call.operands.size(); ++i) {
    if (call.list(i) == nullptr) return {};
  }
  if (call.operands.size() == 2 && call.list(1)->size == 0) return call[0];
  ValueBuffer elements;
  for (const Value list : call.operands) append(elements, call.store.node(list));
  return call.store.make_list(element_type(call, first), elements);
}

Value splat(const Call& call) {
  const Type* element = call.store.type_of(call[0]);
  const std::optional<std::int64_t> count = call.store.int_of(call[1]);
  if (element == nullptr || !count) return {};
  if (*count < 0)
    fail(Location::kNowhere, "bad-operand", "the count {} of !listsplat is negative", *count);
  check_length(static_cast<std::uint64_t>(*count));
  return call.store.make_list(*element, ValueBuffer(static_cast<std::size_t>(*count), call[0]));
}

/// One value for all that are equal to it.
Value representative(ValueStore& store, Value value) {
  if (value.is_string()) return Value::string(value.symbol());
  if (const std::optional<std::int64_t> number = store.number_of(value))
    return store.make_int(*number);
  const Node* list = store.node_if(ValueKind::kList, value);
  if (list == nullptr) return value;
  ValueBuffer elements;
  for (const Value each : list->operands()) elements.push_back(representative(store, each));
  return store.make_list(store.types.integer(), elements);
}

/// An element that is not known yet may turn out to be equal to any other. `?` is equal to none.
Value remove(const Call& call, const Node& list) {
  const Node* unwanted = call.list(1);
  if (unwanted == nullptr) return {};
  if (list.size > 0 && unwanted->size > 0 && !(list.concrete && unwanted->concrete)) return {};
  std::vector<std::uint32_t> keys;
  for (const Value each : unwanted->operands())
    keys.push_back(representative(call.store, each).raw());
  std::ranges::sort(keys);
  ValueBuffer kept;
  for (const Value each : list.operands()) {
    if (each.is_unset() ||
        !std::ranges::binary_search(keys, representative(call.store, each).raw()))
      kept.push_back(each);
  }
  return call.store.make_list(element_type(call, list), kept);
}

Value flatten(const Call& call, const Node& list) {
  const Type& inner = element_type(call, list);
  if (!inner.is(TypeKind::kList)) return call[0];
  ValueBuffer elements;
  for (const Value each : list.operands()) {
    const Node* part = call.store.node_if(ValueKind::kList, each);
    if (part == nullptr) return {};
    append(elements, *part);
  }
  return call.store.make_list(*inner.element, elements);
}

Value head_or_tail(const Call& call, const Node& list) {
  if (list.size == 0)
    fail(Location::kNowhere, "bad-operand", "the empty list has no !{}", name_of(call.op));
  if (call.op == Op::kHead) return list[0];
  return call.store.make_list(element_type(call, list), list.operands().subspan(1));
}

/// An index out of range is no error yet, since an `!if` may still drop it.
Value element_at(const Call& call, const Node& list, Value index) {
  const std::optional<std::int64_t> i = call.store.int_of(index);
  return i && *i >= 0 && *i < list.size ? list[static_cast<std::size_t>(*i)] : Value();
}

Value slice(const Call& call, const Node& list) {
  const Node* indexes = call.list(1);
  if (indexes == nullptr) return {};
  ValueBuffer elements;
  for (const Value index : indexes->operands()) {
    elements.push_back(element_at(call, list, index));
    if (!elements.back()) return {};
  }
  return call.store.make_list(element_type(call, list), elements);
}

/// From `first` by `step`, as far as `last`. Unsigned, so that no distance overflows.
Value progression(const Call& call, std::int64_t first, std::int64_t last, std::int64_t step) {
  const auto stride = static_cast<std::uint64_t>(step);
  auto next = static_cast<std::uint64_t>(first);
  const std::uint64_t distance = static_cast<std::uint64_t>(last) - next;
  const std::uint64_t steps = step > 0 ? distance / stride : -distance / -stride;
  check_length(std::min<std::uint64_t>(steps, limits::kListLength) + 1);
  ValueBuffer numbers;
  for (std::uint64_t i = 0; i <= steps; ++i, next += stride) {
    numbers.push_back(call.store.make_int(static_cast<std::int64_t>(next)));
  }
  return call.store.make_list(call.store.types.integer(), numbers);
}

Value range(const Call& call) {
  const std::optional<std::int64_t> from = call.store.int_of(call[0]);
  const std::optional<std::int64_t> to = call.store.int_of(call[1]);
  if (!from || !to) return {};
  if (call.op == Op::kClosedRange) return progression(call, *from, *to, *from <= *to ? 1 : -1);
  const std::optional<std::int64_t> step = call.store.int_of(call[2]);
  if (!step) return {};
  if (*step == 0) fail(Location::kNowhere, "bad-operand", "a !range with step 0 would never end");
  if (*step > 0 ? *from >= *to : *from <= *to)
    return call.store.make_list(call.store.types.integer(), {});
  return progression(call, *from, *step > 0 ? *to - 1 : *to + 1, *step);
}

// Dags.

Value make_dag(const Call& call, Values parts) {
  return call.store.make_node(ValueKind::kDag, call.store.types.dag(), parts);
}

/// Takes any number of operands.
Value join_dags(const Call& call) {
  const auto is_known = [&](Value dag) {
    return call.store.kind(dag) == ValueKind::kDag && is_joinable(call.store, dag);
  };
  if (!std::ranges::all_of(call.operands, is_known)) return {};
  ValueBuffer parts{Value::unset(), Value()};
  ValueBuffer names;
  Value first_with_operator;
  for (const Value each : call.operands) {
    const DagView dag(call.store.node(each));
    if (parts[0].is_unset()) {
      parts[0] = dag.op();
      first_with_operator = each;
    } else if (dag.op().is_record() && dag.op() != parts[0]) {
      fail(Location::kNowhere, "bad-operand",
           "!con needs one operator, but {} and {} differ in theirs",
           call.context.brief(first_with_operator), call.context.brief(each));
    }
    if (!parts[1] && !dialect::kConDropsOperatorName.has(call.store.release))
      parts[1] = dag.op_name();
    parts.insert(parts.end(), dag.arguments().begin(), dag.arguments().end());
    names.insert(names.end(), dag.names().begin(), dag.names().end());
  }
  parts.insert(parts.end(), names.begin(), names.end());
  return make_dag(call, parts);
}

/// `!dag(op, arguments, names)`, where one of the lists may be `?`.
Value assemble(const Call& call) {
  const Node* arguments = call.list(1);
  const Node* names = call.list(2);
  if (arguments == nullptr && (names == nullptr || !call[1].is_unset())) return {};
  if (names == nullptr && !call[2].is_unset()) return {};
  const std::size_t size = (arguments != nullptr ? arguments : names)->size;
  if (names != nullptr && names->size != size) return {};
  ValueBuffer parts{call[0], Value()};
  for (std::size_t i = 0; i < size; ++i)
    parts.push_back(arguments != nullptr ? (*arguments)[i] : Value::unset());
  for (std::size_t i = 0; i < size; ++i) {
    const Value name = names != nullptr ? (*names)[i] : Value::unset();
    if (!name.is_string() && !name.is_unset()) return {};
    parts.push_back(name.is_string() ? name : Value());
  }
  return make_dag(call, parts);
}

Value get_operator(const Call& call, const DagView& dag) {
  const Type* type = call.store.type_of(dag.op());
  if (type != nullptr && !type->is_a(call.type)) {
    fail(Location::kNowhere, "type-mismatch", "!getdagop wants type '{}', but the operator is {}",
         call.type.to_string(), call.context.describe(dag.op()));
  }
  return dag.op();
}

/// The argument that the second operand selects, by position or by name. Nothing if not known yet.
std::optional<std::size_t> selected_argument(const Call& call, const DagView& dag) {
  if (const std::optional<std::int64_t> index = call.store.int_of(call[1])) {
    if (static_cast<std::uint64_t>(*index) < dag.size()) return *index;
    fail(Location::kNowhere, "bad-operand",
         "!{} asks for argument {}, but {} has {}, counted from 0", name_of(call.op), *index,
         call.context.brief(call[0]), dag.size());
  }
  if (!call[1].is_string()) return std::nullopt;
  std::vector<std::string_view> others;
  for (std::size_t i = 0; i < dag.size(); ++i) {
    if (!dag.names()[i]) continue;
    if (dag.names()[i].symbol() == call[1].symbol()) return i;
    others.push_back(call.store.text(dag.names()[i]));
  }
  const std::string_view name = call.store.text(call[1]);
  fail(Location::kNowhere, "bad-operand", "!{} asks for ${}, which {} lacks{}", name_of(call.op),
       name, call.context.brief(call[0]), suggestion(name, others));
}

Value with_part(const Call& call, const Node& dag, std::size_t index, Value part) {
  ValueBuffer parts(dag.operands().begin(), dag.operands().end());
  parts[index] = part;
  return make_dag(call, parts);
}

Value access_argument(const Call& call, const Node& node) {
  const DagView dag(node);
  const std::optional<std::size_t> i = selected_argument(call, dag);
  if (!i) return {};
  const std::size_t slot = DagView::kFirstArgument + *i;
  if (call.op == Op::kSetDagArg) return with_part(call, node, slot, call[2]);
  if (call.op == Op::kSetDagName) {
    if (call[2].is_pending()) return {};
    return with_part(call, node, slot + dag.size(), call[2].is_string() ? call[2] : Value());
  }
  if (call.op == Op::kGetDagName) return dag.names()[*i] ? dag.names()[*i] : Value::unset();
  const Type* type = call.store.type_of(node[slot]);
  if (type == nullptr || type->converts_to(call.type)) return node[slot];
  // An expression of a base class may yet turn out to be a record of the derived one.
  const bool may_change =
      node[slot].is_pending() && type->is(TypeKind::kRecord) && call.type.is(TypeKind::kRecord);
  return may_change ? Value() : Value::unset();
}

}  // namespace

Value fold_list_operator(const Call& call) {
  if (call.op == Op::kRange || call.op == Op::kClosedRange) return range(call);
  if (call.op == Op::kListSplat) return splat(call);
  const Node* list = call.list(0);
  if (list == nullptr) return {};
  switch (call.op) {
    case Op::kListConcat:
      return concatenate(call, *list);
    case Op::kListRemove:
      return remove(call, *list);
    case Op::kListFlatten:
      return flatten(call, *list);
    case Op::kListElement:
      return element_at(call, *list, call[1]);
    case Op::kListSlice:
      return slice(call, *list);
    default:
      return head_or_tail(call, *list);
  }
}

Value fold_dag_operator(const Call& call) {
  if (call.op == Op::kDag) return assemble(call);
  const Node* node = call.store.node_if(ValueKind::kDag, call[0]);
  if (node == nullptr) return {};
  const DagView dag(*node);
  switch (call.op) {
    case Op::kCon:
      return join_dags(call);
    case Op::kGetDagOp:
      return get_operator(call, dag);
    case Op::kGetDagOpName:
      return dag.op_name() ? dag.op_name() : Value::unset();
    case Op::kSetDagOp:
      return call[1].is_record() ? with_part(call, *node, 0, call[1]) : Value();
    case Op::kSetDagOpName:
      return call[1].is_string() ? with_part(call, *node, 1, call[1]) : Value();
    default:
      return access_argument(call, *node);
  }
}

}  // namespace tablewright
