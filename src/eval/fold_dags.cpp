#include <algorithm>

#include "base/names.h"
#include "eval/fold.h"

namespace tablewright {
namespace {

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
    if (!parts[1]) parts[1] = dag.op_name();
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
