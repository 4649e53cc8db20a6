#include "eval/operator_binder.h"

#include "eval/convert.h"
#include "eval/fold.h"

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

// The type rules of the operators on numbers, strings and records.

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

// The type rules of the operators that may leave an operand unused.

/// `!and` and `!or`.
Value OperatorBinder::logic() {
  require_result(types_.integer(), expr_.start);
  for (Tests tests; operands_.size() < expr_.operands.size();) {
    const Guard guard(context_, tests.rest());
    next_like(types_.integer());
    tests.arm(stops_logic(store_, expr_.op, operands_.back()));
  }
  require_count(2, kAny);
  return apply_chained(types_.integer());
}

Value OperatorBinder::choice() {
  require_count(3, 3);
  Tests tests;
  next(expected_, tests.arm(truth_of(store_, next())));
  next(expected_, tests.rest());
  return apply(common_type(Values(operands_).subspan(1), "results"));
}

Value OperatorBinder::cond() {
  if (expr_.operands.empty()) {
    fail(context_.blame(expr_.start, expr_.next), "operand-count",
         "!cond needs at least one 'test : value'");
  }
  ValueBuffer results;
  for (Tests tests; operands_.size() < expr_.operands.size();) {
    const Value test = next(nullptr, tests.rest());
    results.push_back(next(expected_, tests.arm(truth_of(store_, test))));
  }
  return apply(common_type(results, "results"));
}

/// Becomes a `!cond` that compares the key with each case.
Value OperatorBinder::switch_on_key() {
  if (expr_.operands.size() == 2) {
    fail(context_.blame(expr_.start, expr_.next), "operand-count",
         "!switch needs at least one 'case : value'");
  }
  ValueBuffer keys{next()};
  ValueBuffer results;
  ValueBuffer arms;
  Tests tests;
  while (operands_.size() + 1 < expr_.operands.size()) {
    keys.push_back(next(nullptr, tests.rest()));
    const Value test = binder_.apply(expr_, Op::kEq, types_.bit(), {keys[0], keys.back()});
    results.push_back(next(expected_, tests.arm(truth_of(store_, test))));
    arms.insert(arms.end(), {test, results.back()});
  }
  const bool is_list = expr_.operands.back()->kind == Expr::Kind::kList;
  const Value otherwise = next(is_list ? expected_ : nullptr, tests.rest());
  const Value converted = expected_ != nullptr ? convert(context_, otherwise, *expected_) : Value();
  results.push_back(converted ? converted : otherwise);
  const Type& type = common_type(results, "results");
  common_type(keys, "key and cases");
  arms.insert(arms.end(), {Value::small(1), results.back()});
  return binder_.apply(expr_, Op::kCond, type, arms);
}

// The type rules of the operators on lists, and of those that bind a variable.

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

/// Outside any record, a body is bound in a stand-in, which takes a record ID.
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

// The type rules of the operators on dags.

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
