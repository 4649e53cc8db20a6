#include <algorithm>

#include "base/limits.h"
#include "eval/fold.h"

namespace tablewright {
namespace {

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

}  // namespace tablewright
