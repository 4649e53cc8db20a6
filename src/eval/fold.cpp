#include "eval/fold.h"

#include "eval/convert.h"

namespace tablewright {
namespace {

Value fold_if(const Call& call) {
  const std::optional<bool> holds = truth_of(call.store, call[0]);
  return holds ? call[*holds ? 1 : 2] : Value();
}

/// In the type of the whole `!cond`, unless it could lose something on the way: arms of `int` and
/// `bits<2>` make it `bits<2>`.
Value chosen_arm(const Call& call, Value arm) {
  const Type* own = call.store.type_of(arm);
  if (own == nullptr || own == &call.type) return arm;
  if (holds_ints(*own) && !holds_ints(call.type)) {
    const Value narrowed = convert(call.context, arm, call.type);
    return narrowed && convert(call.context, narrowed, *own) == arm ? narrowed : arm;
  }
  if (const Value converted = convert(call.context, arm, call.type)) return converted;
  const Value cast = cast_to(call.context, arm, call.type);
  return cast ? cast : arm;
}

Value fold_cond(const Call& call) {
  for (std::size_t i = 0; i < call.operands.size(); i += 2) {
    const std::optional<bool> holds = truth_of(call.store, call[i]);
    if (!holds) return {};
    if (*holds) return chosen_arm(call, call[i + 1]);
  }
  fail(Location::kNowhere, "no-true-case", "no case holds in {}; end it with 'true : value'",
       call.context.brief(call.store.make_operator(call.op, call.type, call.operands)));
}

Value fold_initialized(const Call& call) {
  return call.store.is_concrete(call[0]) ? Value::small(call[0].is_unset() ? 0 : 1) : Value();
}

Value fold_size(const Call& call) {
  const std::optional<std::size_t> size = size_of(call.store, call[0]);
  if (!size) return {};
  return Value::small(call.op == Op::kEmpty ? *size == 0 : static_cast<std::int64_t>(*size));
}

/// Charges for a string, list or dag that an operator has put together.
Value charged(const Call& call, Value result) {
  if (result.is_string()) {
    call.context.budget.spend_bytes(call.store.text(result).size());
  } else if (result.is_node()) {
    call.context.budget.spend_bytes(call.store.node(result).operands().size_bytes());
  }
  return result;
}

/// Relies on `Op` listing each family together.
Value try_fold(const Call& call) {
  if (call.op <= Op::kLogTwo) return fold_arithmetic(call);
  if (call.op <= Op::kGe) return fold_comparison(call);
  if (call.op == Op::kIf) return fold_if(call);
  if (call.op == Op::kCond) return fold_cond(call);
  if (call.op == Op::kSize || call.op == Op::kEmpty) return fold_size(call);
  if (call.op == Op::kInitialized) return fold_initialized(call);
  if (call.op <= Op::kRepr) return charged(call, fold_string_operator(call));
  if (call.op == Op::kHead || call.op == Op::kListElement) return fold_list_operator(call);
  if (call.op <= Op::kRange || call.op >= Op::kListElement)
    return charged(call, fold_list_operator(call));
  if (call.op <= Op::kFoldl) return fold_iteration(call);
  if (call.op <= Op::kSetDagName) return charged(call, fold_dag_operator(call));
  return fold_record_operator(call);
}

}  // namespace

std::optional<std::size_t> size_of(const ValueStore& store, Value value) {
  if (value.is_string()) return store.text(value).size();
  if (const Node* list = store.node_if(ValueKind::kList, value)) return list->size;
  if (const Node* dag = store.node_if(ValueKind::kDag, value)) return DagView(*dag).size();
  return std::nullopt;
}

Value fold(Context& context, Site site, Op op, const Type& type, Values operands) {
  const Value result = try_fold({context, context.store, site, op, type, operands});
  return result ? result : context.store.make_operator(op, type, operands);
}

}  // namespace tablewright
