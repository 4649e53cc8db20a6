// The type rules of the operators on lists, and of those that bind a variable.
#include "eval/operator_binder.h"

namespace tablewright {

Value OperatorBinder::size() {
  const Value whole = next();
  require(binder_.has_type(whole, TypeKind::kList) || binder_.has_type(whole, TypeKind::kString) ||
              binder_.has_type(whole, TypeKind::kDag),
          "a list, a string or a dag", latest().next);
  require_count(1, 1);
  return apply(types_.integer());
}

Value OperatorBinder::list_part() {
  const Value list = next();
  require(binder_.has_type(list, TypeKind::kList), "a list", latest().next);
  const Type* element = store_.type_of(list)->element;
  if (const Node* known = store_.node_if(ValueKind::kList, list)) {
    const bool may_be_unused = context_.guard != nullptr;
    require(known->size > 0 || may_be_unused || expr_.op == Op::kListFlatten,
            "a list with a first element", latest().next);
    if (known->size > 0 && !(*known)[0].is_unset()) element = store_.type_of((*known)[0]);
  }
  require_count(1, 1);
  const bool drops_level =
      expr_.op == Op::kHead || (expr_.op == Op::kListFlatten && element->is(TypeKind::kList));
  return apply(drops_level ? *element : types_.list(*element));
}

Value OperatorBinder::list_join() {
  const Type* type = expected_ != nullptr ? &next_like(*expected_) : &next_typed();
  require(type->is(TypeKind::kList), "a list", latest().start);
  while (operands_.size() < expr_.operands.size()) type = &next_like(*type);
  require_count(2, expr_.op == Op::kListConcat ? kAny : 2);
  return apply_chained(*type);
}

Value OperatorBinder::list_splat() {
  const Type& result = types_.list(next_typed());
  require_result(result, expr_.start);
  require_count(2, 2);
  require(next_typed().is(TypeKind::kInt), "an integer", latest().start);
  return apply(result);
}

Value OperatorBinder::interleave() {
  require_result(types_.string(), expr_.start);
  const Type& list = next_typed();
  require(&list == &types_.list(types_.string()) || list.converts_to(types_.list(types_.integer())),
          "a list of strings or of numbers", latest().start);
  require_count(2, 2);
  require(next_typed().is(TypeKind::kString), "a string", latest().start);
  return apply(types_.string());
}

Value OperatorBinder::range() {
  require_count(1, 3);
  const bool over_list = next_typed().is(TypeKind::kList) && expr_.operands.size() == 1;
  if (over_list) operands_[0] = binder_.apply(expr_, Op::kSize, types_.integer(), operands_);
  require_kind(TypeKind::kInt, "an integer, or else a list with no other operand", latest().start);
  while (operands_.size() < expr_.operands.size())
    require(next_typed().is(TypeKind::kInt), "an integer", latest().start);
  if (operands_.size() == 1) operands_.insert(operands_.begin(), Value::small(0));
  if (operands_.size() == 2) operands_.push_back(Value::small(1));
  return apply(types_.list(types_.integer()));
}

Name OperatorBinder::variable_at(std::size_t i) const {
  if (expr_[i].kind == Expr::Kind::kIdentifier) return {expr_[i].text, expr_[i].start};
  fail(expr_[i].start, "syntax", "operand {} of !{} must be a name for its variable", i + 1,
       name_of(expr_.op));
}

/// Outside any record, a body is bound in a stand-in, which takes a record ID as in the reference.
const Draft& OperatorBinder::record_for_body() {
  if (binder_.record_ != nullptr) return *binder_.record_;
  return stand_in_.emplace(context_.new_draft(Value(), Location::kNowhere));
}

Value OperatorBinder::next_in(const Draft& record, const Type* expected) {
  return operands_.emplace_back(Binder(context_, binder_.scopes_, &record)
                                    .guarded(*expr_.operands.back(), expected, Reach::kUndecided));
}

/// `!foreach`, `!filter` and `!sort`.
Value OperatorBinder::comprehension() {
  const Name variable = variable_at(0);
  require_count(3, 3);
  operands_.emplace_back();
  const Value source = next();
  const bool is_map = expr_.op == Op::kForeach;
  const bool over_dag = is_map && binder_.has_type(source, TypeKind::kDag);
  require(over_dag || binder_.has_type(source, TypeKind::kList),
          is_map ? "a list or a dag" : "a list", expr_[2].start);
  const Type& source_type = *store_.type_of(source);
  if (expected_ != nullptr && expected_->kind != source_type.kind)
    require_result(source_type, expr_.start);
  const Type* body_hint = nullptr;
  if (expected_ != nullptr && expr_.op != Op::kSort)
    body_hint = is_map ? expected_->element : &types_.integer();

  const Draft& record = record_for_body();
  Scope scope = binder_.scopes_.operator_scope(
      variable, over_dag ? source_type : *source_type.element, record);
  operands_[0] = scope.iterator;
  const Scopes::Open open(binder_.scopes_, std::move(scope));
  const Type* body = store_.type_of(next_in(record, body_hint));
  if (!is_map || over_dag) return apply(source_type);
  require(body != nullptr, "a value with a type", expr_.next);
  return apply(types_.list(*body));
}

Value OperatorBinder::fold_left() {
  require_count(5, 5);
  const Type* type = store_.type_of(next());
  require(type != nullptr, "a value with a type", latest().next);
  const Value list = next();
  require(binder_.has_type(list, TypeKind::kList), "a list", latest().next);

  const Draft& record = record_for_body();
  const auto scope_for = [&](std::size_t i, const Type& own) {
    Scope scope = binder_.scopes_.operator_scope(variable_at(i), own, record);
    operands_.push_back(scope.iterator);
    return scope;
  };
  const Scopes::Open accumulator(binder_.scopes_, scope_for(2, *type));
  const Scopes::Open element(binder_.scopes_, scope_for(3, *store_.type_of(list)->element));
  if (store_.type_of(next_in(record, nullptr)) != type) {
    require(false, fmt::format("of type '{}' like the first", type->to_string()), latest().next);
  }
  return apply(*type);
}

}  // namespace tablewright
