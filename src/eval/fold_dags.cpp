#include <algorithm>

#include "base/names.h"
#include "eval/fold.h"

namespace tablewright {
namespace {

Value make_dag(const Call& call, Values parts) {
  return call.store.make_node(ValueKind::kDag, call.store.types.dag(), parts);
}

Value concatenate(const Call& call, const DagView& left) {
  const Node* other = call.store.node_if(ValueKind::kDag, call[1]);
  if (other == nullptr) return {};
  const DagView right(*other);
  const auto is_known = [](Value op) { return op.is_record() || op.is_unset(); };
  if (!is_known(left.op()) || !is_known(right.op())) return {};
  if (left.op().is_record() && right.op().is_record() && left.op() != right.op()) {
    fail(Location::kNowhere, "bad-operand",
         "!con needs one operator, but {} and {} differ in theirs", call.context.brief(call[0]),
         call.context.brief(call[1]));
  }
  ValueBuffer parts{left.op().is_unset() ? right.op() : left.op(),
                    left.op_name() ? left.op_name() : right.op_name()};
  for (const Values more : {left.arguments(), right.arguments(), left.names(), right.names()}) {
    parts.insert(parts.end(), more.begin(), more.end());
  }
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
  // The old operator takes its name along; small_quirks.td pins this.
  if (call.op == Op::kSetDagOp) parts[1] = {};
  return make_dag(call, parts);
}

Value access_argument(const Call& call, const Node& node) {
  const DagView dag(node);
  const std::optional<std::size_t> i = selected_argument(call, dag);
  if (!i) return {};
  const std::size_t slot = DagView::kFirstArgument + *i;
  if (call.op == Op::kSetDagArg) return with_part(call, node, slot, call[2]);
  if (call.op == Op::kSetDagName) {
    return with_part(call, node, slot + dag.size(), call[2].is_string() ? call[2] : Value());
  }
  if (call.op == Op::kGetDagName) return dag.names()[*i] ? dag.names()[*i] : Value::unset();
  const Type* type = call.store.type_of(node[slot]);
  return type == nullptr || type->converts_to(call.type) ? node[slot] : Value::unset();
}

}  // namespace

Value fold_dag_operator(const Call& call) {
  if (call.op == Op::kDag) return assemble(call);
  const Node* node = call.store.node_if(ValueKind::kDag, call[0]);
  if (node == nullptr) return {};
  const DagView dag(*node);
  switch (call.op) {
    case Op::kCon:
      return concatenate(call, dag);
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
