// The type rules of the operators that may leave an operand unused.
#include "eval/convert.h"
#include "eval/fold.h"
#include "eval/operator_binder.h"

namespace tablewright {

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

}  // namespace tablewright
