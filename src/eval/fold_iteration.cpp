// The operators that bind a variable: `!foreach`, `!filter` and `!sort` take (variable, list,
// body), and `!foldl` takes (start, list, accumulator, variable, body).
#include <algorithm>

#include "eval/fold.h"
#include "eval/rewriter.h"

namespace tablewright {
namespace {

Value evaluate_body(const Call& call, const BodyMemo::Key& key) {
  const auto [body, variable, value, second_variable, second_value] = key;
  Bindings bindings(call.context);
  bindings.push_iterator(variable, value);
  if (second_variable) bindings.push_iterator(second_variable, second_value);
  return Rewriter(call.context, bindings, call.site.record)(body);
}

Value result_of(const Call& call, const BodyMemo::Key& key) {
  Context& context = call.context;
  if (context.named_too_early != nullptr) return evaluate_body(call, key);
  BodyMemo::Entry& entry = context.body_memo.place_of(key);
  if (entry.key == key) return entry.result;
  const std::uint32_t provisional = context.provisional_results;
  const Value result = evaluate_body(call, key);
  if (context.provisional_results == provisional) entry = {key, result};
  return result;
}

Value apply_body(const Call& call, Value element) {
  return result_of(call, {call[2], call[0], element});
}

/// The operator first, then each argument, and inside those that are dags.
Value map_dag(const Call& call, const Node& dag) {
  const DagView view(dag);
  call.context.budget.spend_steps(dag.size);
  ValueBuffer parts(dag.operands().begin(), dag.operands().end());
  parts[0] = apply_body(call, view.op());
  for (std::size_t i = 0; i < view.size(); ++i) {
    const Value argument = view.arguments()[i];
    const Node* inner = call.store.node_if(ValueKind::kDag, argument);
    parts[DagView::kFirstArgument + i] =
        inner != nullptr ? map_dag(call, *inner) : apply_body(call, argument);
  }
  return call.store.make_node(ValueKind::kDag, call.store.types.dag(), parts);
}

ValueBuffer map_list(const Call& call, Values elements) {
  ValueBuffer results;
  results.reserve(elements.size());
  for (const Value element : elements) results.push_back(apply_body(call, element));
  return results;
}

Value filter(const Call& call, Values elements) {
  ValueBuffer kept;
  for (const Value element : elements) {
    const std::optional<bool> holds = truth_of(call.store, apply_body(call, element));
    if (!holds) return {};
    if (*holds) kept.push_back(element);
  }
  return call.store.make_list(*call.type.element, kept);
}

Value sort(const Call& call, Values elements) {
  const ValueBuffer keys = map_list(call, elements);
  const auto is_number = [&](Value key) { return call.store.number_of(key).has_value(); };
  const bool by_text = std::ranges::all_of(keys, &Value::is_string);
  if (!by_text && !std::ranges::all_of(keys, is_number)) return {};
  std::vector<std::tuple<std::optional<std::int64_t>, std::string_view, std::size_t>> order;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    order.emplace_back(call.store.number_of(keys[i]), by_text ? call.store.text(keys[i]) : "", i);
  }
  std::ranges::sort(order);
  ValueBuffer sorted;
  for (const auto& [number, text, i] : order) sorted.push_back(elements[i]);
  return call.store.make_list(*call.type.element, sorted);
}

Value fold_left(const Call& call, Values elements) {
  // Each round's result is stored, and one that waits for a variable nests in the next. Up to here,
  // that costs less than avoiding it.
  constexpr std::size_t kMostPlainRounds = 256;
  // Bits cannot wait, since they may name an operand that the last pass finds unset.
  const bool gives_bits = call.type.is(TypeKind::kBits) || call.type.is(TypeKind::kBit);
  if (elements.size() > kMostPlainRounds && !gives_bits) {
    const Value whole = call.store.make_operator(call.op, call.type, call.operands);
    if (!call.site.last_pass && has_variables(call.context, whole)) return whole;
    if (const Value joined = fold_appends(call)) return joined;
  }
  Value result = call[0];
  for (const Value element : elements) {
    result = result_of(call, {call[4], call[2], result, call[3], element});
  }
  return result;
}

}  // namespace

Value fold_iteration(const Call& call) {
  const Node* dag = call.store.node_if(ValueKind::kDag, call[1]);
  if (dag != nullptr && call.op == Op::kForeach) return map_dag(call, *dag);
  const Node* list = call.list(1);
  if (list == nullptr) return {};
  call.context.budget.spend_steps(list->size);
  if (call.op == Op::kFoldl) return fold_left(call, list->operands());
  if (!call.type.is(TypeKind::kList)) return {};
  if (call.op == Op::kFilter) return filter(call, list->operands());
  if (call.op == Op::kSort) return sort(call, list->operands());
  return call.store.make_list(*call.type.element, map_list(call, list->operands()));
}

}  // namespace tablewright
