#include "eval/operator_binder.h"

namespace tablewright {

Value OperatorBinder::bind() {
  switch (expr_.op) {
    case Op::kAnd:
    case Op::kOr:
      return logic();
    case Op::kAdd:
    case Op::kMul:
    case Op::kXor:
      return uniform(types_.integer(), types_.integer(), true);
    case Op::kSub:
    case Op::kDiv:
    case Op::kShl:
    case Op::kSra:
    case Op::kSrl:
      return uniform(types_.integer(), types_.integer(), false);
    case Op::kStrConcat:
      return uniform(types_.string(), types_.string(), true);
    case Op::kCon:
      return uniform(types_.dag(), types_.dag(), true);
    case Op::kMatch:
      return uniform(types_.bit(), types_.string(), false);
    case Op::kNot:
    case Op::kLogTwo:
    case Op::kInitialized:
      return unary(types_.integer());
    case Op::kToLower:
    case Op::kToUpper:
    case Op::kRepr:
    case Op::kGetDagOpName:
      return unary(types_.string());
    case Op::kCast:
      return unary(binder_.scopes_.get_type(*expr_.type));
    case Op::kGetDagOp:
      return get_dag_operator();
    case Op::kSize:
    case Op::kEmpty:
      return size();
    case Op::kHead:
    case Op::kTail:
    case Op::kListFlatten:
      return list_part();
    case Op::kIsA:
    case Op::kExists:
    case Op::kInstances:
      return record_query();
    case Op::kListConcat:
    case Op::kListRemove:
      return list_join();
    case Op::kListSplat:
      return list_splat();
    case Op::kInterleave:
      return interleave();
    case Op::kSetDagOp:
    case Op::kSetDagOpName:
    case Op::kGetDagArg:
    case Op::kGetDagName:
      return dag_accessor();
    case Op::kSetDagArg:
    case Op::kSetDagName:
      return set_dag_argument();
    case Op::kDag:
      return make_dag();
    case Op::kIf:
      return choice();
    case Op::kCond:
      return cond();
    case Op::kSwitch:
      return switch_on_key();
    case Op::kSubst:
      return substitute();
    case Op::kSubstr:
    case Op::kFind:
      return search();
    case Op::kRange:
      return range();
    case Op::kForeach:
    case Op::kFilter:
    case Op::kSort:
      return comprehension();
    case Op::kFoldl:
      return fold_left();
    default:
      return comparison();
  }
}

Value OperatorBinder::next(const Type* expected, Reach reach) {
  return operands_.emplace_back(binder_.guarded(expr_[operands_.size()], expected, reach));
}

const Type& OperatorBinder::next_typed(const Type* expected) {
  const Type* type = store_.type_of(next(expected));
  require(type != nullptr, "a value with a type", expr_.start);
  return *type;
}

const Type& OperatorBinder::next_like(const Type& so_far) {
  const Type* both = types_.common(so_far, next_typed(&so_far));
  if (both == nullptr)
    require(false, fmt::format("of type '{}'", so_far.to_string()), latest().start);
  return *both;
}

void OperatorBinder::require(bool holds, std::string_view wanted, Location reference) const {
  if (holds) return;
  fail(context_.blame(latest().start, reference), "type-mismatch",
       "operand {} of !{} must be {}, not {}", operands_.size(), name_of(expr_.op), wanted,
       context_.describe(operands_.back()));
}

void OperatorBinder::require_kind(TypeKind kind, std::string_view wanted,
                                  Location reference) const {
  require(operands_.back().is_unset() || binder_.has_type(operands_.back(), kind), wanted,
          reference);
}

void OperatorBinder::require_count(std::size_t least, std::size_t most) const {
  const std::size_t count = expr_.operands.size();
  if (count >= least && count <= most) return;
  const bool is_binary = least == 2 && most != 3;
  const Location reference = is_binary ? expr_.start : expr_[std::min(count, most) - 1].next;
  std::string wanted = std::to_string(least);
  if (most != least) wanted += most == kAny ? " or more" : fmt::format(" to {}", most);
  fail(context_.blame(expr_.start, reference), "operand-count", "!{} takes {} operand{}, not {}",
       name_of(expr_.op), wanted, most == 1 ? "" : "s", count);
}

void OperatorBinder::require_result(const Type& result, Location where) const {
  if (expected_ == nullptr || result.converts_to(*expected_)) return;
  fail(context_.blame(expr_.start, where), "type-mismatch",
       "type '{}' is needed here, but this !{} gives '{}'", expected_->to_string(),
       name_of(expr_.op), result.to_string());
}

const Type& OperatorBinder::common_type(Values values, std::string_view what) const {
  const Type* common = nullptr;
  for (const Value value : values) {
    const Type* type = store_.type_of(value);
    if (type == nullptr) continue;
    const Type* both = common != nullptr ? types_.common(*common, *type) : type;
    if (both == nullptr) {
      fail(context_.blame(expr_.start, expr_.next), "type-mismatch",
           "the {} of !{} must agree in type, but '{}' and '{}' do not", what, name_of(expr_.op),
           common->to_string(), type->to_string());
    }
    common = both;
  }
  if (common != nullptr) return *common;
  fail(context_.blame(expr_.start, expr_.next), "type-mismatch",
       "at least one of the {} of !{} must not be '?'", what, name_of(expr_.op));
}

Value OperatorBinder::apply_chained(const Type& result) const {
  Value right = operands_.back();
  for (std::size_t i = operands_.size() - 1; i-- > 0;)
    right = binder_.apply(expr_, expr_.op, result, {operands_[i], right});
  return right;
}

Value OperatorBinder::unary(const Type& result) {
  next();
  require_count(1, 1);
  return apply(result);
}

Value OperatorBinder::record_query() {
  const Type& type = binder_.scopes_.get_type(*expr_.type);
  if (expr_.operands.empty()) {
    operands_.push_back(store_.make_string(".*"));
  } else {
    const bool is_string = binder_.has_type(next(), TypeKind::kString);
    require(is_string || expr_.op == Op::kIsA, "a string", latest().start);
    require_count(1, 1);
  }
  if (expr_.op == Op::kInstances) return apply(types_.list(type));
  operands_.push_back(Value::small(type.id));
  return apply(types_.integer());
}

Value OperatorBinder::uniform(const Type& result, const Type& operands, bool chains) {
  require_result(result, expr_.start);
  while (operands_.size() < expr_.operands.size()) next_like(operands);
  require_count(2, chains ? kAny : 2);
  return apply_chained(result);
}

Value OperatorBinder::comparison() {
  require_result(types_.bit(), expr_.start);
  const Type& first = next_typed();
  const bool takes_records = expr_.op == Op::kEq || expr_.op == Op::kNe;
  require(first.converts_to(types_.integer()) || first.is(TypeKind::kString) ||
              (takes_records && first.is(TypeKind::kRecord)),
          takes_records ? "a number, a string or a record" : "a number or a string",
          latest().start);
  require_count(2, 2);
  next_like(first);
  return apply(types_.bit());
}

Value OperatorBinder::substitute() {
  require_count(3, 3);
  next();
  next(expected_);
  const Type* type = store_.type_of(next(expected_));
  require(type != nullptr, "a value with a type", expr_.next);
  return apply(*type);
}

/// `!substr(text, start, length)` and `!find(text, wanted, start)`.
Value OperatorBinder::search() {
  const bool is_find = expr_.op == Op::kFind;
  require_count(2, 3);
  require_result(is_find ? types_.integer() : types_.string(), expr_.operands.back()->start);
  next();
  require_kind(TypeKind::kString, "a string", expr_.next);
  next();
  require_kind(is_find ? TypeKind::kString : TypeKind::kInt, is_find ? "a string" : "an integer",
               latest().start);
  if (expr_.operands.size() == 3) {
    next();
    require_kind(TypeKind::kInt, "an integer", expr_.next);
  } else {
    operands_.push_back(store_.make_int(is_find ? 0 : INT64_MAX));
  }
  return apply(is_find ? types_.integer() : types_.string());
}

}  // namespace tablewright
