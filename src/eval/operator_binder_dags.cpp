// The type rules of the operators on dags.
#include "eval/operator_binder.h"

namespace tablewright {

Value OperatorBinder::get_dag_operator() {
  if (expr_.type == nullptr) return unary(types_.any_record());
  const Type& type = binder_.scopes_.get_type(*expr_.type);
  if (!type.is(TypeKind::kRecord)) {
    fail(expr_.type->name.where, "type-mismatch",
         "a dag's operator is a record, so !getdagop takes a class");
  }
  return unary(type);
}

Value OperatorBinder::dag_accessor() {
  const Type* result = expr_.op == Op::kGetDagName ? &types_.string() : &types_.dag();
  if (expr_.op == Op::kGetDagArg) result = &binder_.scopes_.get_type(*expr_.type);
  require_result(*result, expr_.start);
  next_like(types_.dag());
  require_count(2, 2);
  if (expr_.op == Op::kGetDagArg) {
    const Type& key = next_typed();
    require(key.converts_to(types_.integer()) || key.is(TypeKind::kString), "a position or a name",
            latest().start);
  } else if (expr_.op == Op::kGetDagName) {
    next_like(types_.integer());
  } else {
    next_like(expr_.op == Op::kSetDagOp ? types_.any_record() : types_.string());
  }
  return apply(*result);
}

Value OperatorBinder::set_dag_argument() {
  require_count(3, 3);
  next();
  const Value key = next();
  require(binder_.has_type(key, TypeKind::kInt) || binder_.has_type(key, TypeKind::kString),
          "a position or a name", latest().start);
  next();
  if (expr_.op == Op::kSetDagName)
    require_kind(TypeKind::kString, "a string or '?'", latest().start);
  return apply(types_.dag());
}

Value OperatorBinder::make_dag() {
  require_count(3, 3);
  next();
  const Value arguments = next();
  require_kind(TypeKind::kList, "a list or '?'", latest().start);
  const Type* names = store_.type_of(next());
  require(names == nullptr || names == &types_.list(types_.string()), "a list of strings or '?'",
          latest().start);
  require(names != nullptr || !arguments.is_unset(), "a list of strings when operand 2 is '?'",
          expr_[1].start);
  return apply(types_.dag());
}

}  // namespace tablewright
