// The type rules of `!if`, `!cond` and `!switch`.
#include "eval/convert.h"
#include "eval/operator_binder.h"

namespace tablewright {

Value OperatorBinder::choice() {
  require_count(3, 3);
  next();
  next(expected_);
  next(expected_);
  return apply(common_type(Values(operands_).subspan(1), "results"));
}

Value OperatorBinder::cond() {
  if (expr_.operands.empty()) {
    fail(context_.blame(expr_.start, expr_.next), "operand-count",
         "!cond needs at least one 'test : value'");
  }
  ValueBuffer results;
  while (operands_.size() < expr_.operands.size()) {
    next();
    results.push_back(next(expected_));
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
  while (operands_.size() + 1 < expr_.operands.size()) {
    keys.push_back(next());
    results.push_back(next(expected_));
  }
  const Value otherwise =
      next(expr_.operands.back()->kind == Expr::Kind::kList ? expected_ : nullptr);
  const Value converted = expected_ != nullptr ? convert(context_, otherwise, *expected_) : Value();
  results.push_back(converted ? converted : otherwise);
  const Type& type = common_type(results, "results");
  common_type(keys, "key and cases");

  ValueBuffer arms;
  for (std::size_t i = 0; i < results.size(); ++i) {
    const bool is_default = i + 1 == results.size();
    arms.push_back(is_default
                       ? Value::small(1)
                       : binder_.apply(expr_, Op::kEq, types_.bit(), {keys[0], keys[i + 1]}));
    arms.push_back(results[i]);
  }
  return binder_.apply(expr_, Op::kCond, type, arms);
}

}  // namespace tablewright
