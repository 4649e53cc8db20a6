#include "eval/fold.h"

#include "eval/convert.h"

namespace tablewright {
namespace {

Value fold_if(const Call& call) {
  const std::optional<std::int64_t> test = call.store.number_of(call[0]);
  return test ? call[*test != 0 ? 1 : 2] : Value();
}

Value fold_cond(const Call& call) {
  for (std::size_t i = 0; i < call.operands.size(); i += 2) {
    const std::optional<std::int64_t> test = call.store.number_of(call[i]);
    if (!test) return {};
    if (*test == 0) continue;
    if (const Value converted = convert(call.context, call[i + 1], call.type)) return converted;
    if (const Value cast = cast_to(call.context, call[i + 1], call.type)) return cast;
    fail(Location::kNowhere, "type-mismatch",
         "this !cond gives '{}', but the case that holds gives {}", call.type.to_string(),
         call.context.describe(call[i + 1]));
  }
  fail(Location::kNowhere, "no-true-case", "no case holds in {}; end it with 'true : value'",
       call.context.brief(call.store.make_operator(call.op, call.type, call.operands)));
}

Value fold_initialized(const Call& call) {
  return call.store.is_concrete(call[0]) ? Value::small(call[0].is_unset() ? 0 : 1) : Value();
}

Value fold_size(const Call& call) {
  std::size_t size = 0;
  if (call[0].is_string()) {
    size = call.store.text(call[0]).size();
  } else if (const Node* list = call.list(0)) {
    size = list->size;
  } else if (const Node* dag = call.store.node_if(ValueKind::kDag, call[0])) {
    size = DagView(*dag).size();
  } else {
    return {};
  }
  return Value::small(call.op == Op::kEmpty ? size == 0 : static_cast<std::int64_t>(size));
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

Value fold(Context& context, Site site, Op op, const Type& type, Values operands) {
  const Value result = try_fold({context, context.store, site, op, type, operands});
  return result ? result : context.store.make_operator(op, type, operands);
}

}  // namespace tablewright
