// The operators that bind a variable: `!foreach`, `!filter` and `!sort` take (variable, list,
// body), and `!foldl` takes (start, list, accumulator, variable, body).
#include <algorithm>
#include <deque>

#include "eval/fold.h"
#include "eval/rewriter.h"
#include "records/dialects.h"

namespace tablewright {
namespace {

// `!foldl` in linear time and memory, where its body only adds to the accumulator.
//
// Values are interned, so `!foldl("", items, a, x, a # x)` would store every prefix of its result.
// Here the accumulator stays a variable, and a round comes to something like `"<" # a # ">"`. The
// pieces on either side are collected, and joined once at the end. The body may ask how long the
// accumulator is, since that becomes a variable of its own.
// Invariant: the pieces, joined, are the accumulator.

Op joining_operator(const Type& type) {
  if (type.is(TypeKind::kList)) return Op::kListConcat;
  return type.is(TypeKind::kDag) ? Op::kCon : Op::kStrConcat;
}

class Accumulation {
 public:
  explicit Accumulation(const Call& call)
      : call_(call),
        store_(call.store),
        join_(joining_operator(call.type)),
        accumulator_(call[2]),
        size_variable_(call.context.operator_variable(store_.node(accumulator_)[0].symbol(),
                                                      store_.types.integer())) {}

  /// No value if some round does more than add what is known.
  Value run() {
    if (!add_pieces(call_[0])) return {};
    const Value body = with_size_variable(call_[4]);
    if (!only_adds(body)) return {};
    for (const Value element : call_.list(1)->operands()) {
      Bindings bindings(call_.context);
      bindings.push_iterator(call_[3], element);
      bindings.push_iterator(size_variable_, store_.make_int(size_));
      if (!add_pieces(Rewriter(call_.context, bindings, call_.site.record)(body))) return {};
    }
    if (pieces_.size() == 1) return pieces_.front();
    return fold(call_.context, call_.site, join_, call_.type,
                std::vector(pieces_.begin(), pieces_.end()));
  }

 private:
  Value with_size_variable(Value body) const {
    const auto make = [&](Op op, std::initializer_list<Value> operands) {
      const bool compares = op == Op::kEq || op == Op::kNe;
      return store_.make_operator(op, compares ? store_.types.bit() : store_.types.integer(),
                                  operands);
    };
    Bindings bindings(call_.context);
    bindings.push_iterator(accumulator_, accumulator_);
    const Rewriter rewrite(call_.context, bindings, call_.site.record);
    rewrite.assume(make(Op::kSize, {accumulator_}), size_variable_);
    rewrite.assume(make(Op::kEmpty, {accumulator_}), make(Op::kNot, {size_variable_}));
    for (const Op op : {Op::kEq, Op::kNe}) {
      rewrite.assume(make(op, {accumulator_, store_.make_string("")}),
                     make(op, {size_variable_, Value::small(0)}));
    }
    return rewrite(body);
  }

  /// Whether nothing but joins and the arms of choices lie between the value and the accumulator.
  bool only_adds(Value value) const {
    if (value == accumulator_ || !mentions(store_, value, accumulator_)) return true;
    const Node& node = store_.node(value);
    if (!node.is(join_) && !node.is(Op::kIf) && !node.is(Op::kCond)) return false;
    for (std::size_t i = 0; i < node.size; ++i) {
      const bool is_test = node.op == Op::kIf ? i == 0 : node.op == Op::kCond && i % 2 == 0;
      if (is_test ? mentions(store_, node[i], accumulator_) : !only_adds(node[i])) return false;
    }
    return true;
  }

  void flatten(Value value, ValueBuffer& parts) const {
    if (!value.is_pending() || !store_.node(value).is(join_)) return parts.push_back(value);
    for (const Value part : store_.node(value).operands()) flatten(part, parts);
  }

  /// Makes `result` the accumulator. False if a part is not known, or is a second accumulator.
  bool add_pieces(Value result) {
    ValueBuffer parts;
    flatten(result, parts);
    auto* const old = std::ranges::find(parts, accumulator_);
    if (old == parts.end()) {
      pieces_.clear();
      size_ = 0;
    }
    for (auto* part = parts.begin(); part != parts.end(); ++part) {
      if (part == old) continue;
      if (!is_joinable(store_, *part)) return false;
      const std::size_t size = size_of(store_, *part).value_or(0);
      call_.context.budget.spend_bytes(join_ == Op::kStrConcat ? size : size * sizeof(Value));
      size_ += static_cast<std::int64_t>(size);
    }
    pieces_.insert(pieces_.begin(), parts.begin(), old);
    if (old != parts.end()) pieces_.insert(pieces_.end(), old + 1, parts.end());
    return true;
  }

  const Call& call_;
  ValueStore& store_;
  Op join_;
  Value accumulator_;
  Value size_variable_;
  std::deque<Value> pieces_;
  std::int64_t size_ = 0;
};

// Each operator, element by element.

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
  if (dialect::kForeachDropsOperatorName.has(call.store.release) &&
      !std::ranges::equal(parts, dag.operands())) {
    parts[1] = Value();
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
    if (const Value joined = Accumulation(call).run()) return joined;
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
