#pragma once

#include <optional>
#include <string_view>

#include "eval/binder.h"

namespace tablewright {

/// The type rules of the bang operators, applied to one use of one.
class OperatorBinder {
 public:
  OperatorBinder(const Binder& binder, const Expr& expr, const Type* expected)
      : binder_(binder),
        context_(binder.context_),
        store_(binder.store_),
        types_(store_.types),
        expr_(expr),
        expected_(expected) {}

  Value bind();

 private:
  /// As the most operands: no limit.
  static constexpr std::size_t kAny = SIZE_MAX;

  // Numbers, strings and records.
  Value unary(const Type& result);
  Value uniform(const Type& result, const Type& operands, bool chains);
  Value comparison();
  Value substitute();
  Value search();
  Value record_query();

  // Those that may leave an operand unused.
  Value logic();
  Value choice();
  Value cond();
  Value switch_on_key();

  // Lists, and those that bind a variable.
  Value size();
  Value list_part();
  Value list_join();
  Value list_splat();
  Value interleave();
  Value range();
  Value comprehension();
  Value fold_left();

  // Dags.
  Value get_dag_operator();
  Value dag_accessor();
  Value set_dag_argument();
  Value make_dag();

  /// Binds the next operand.
  Value next(const Type* expected = nullptr, Reach reach = Reach::kCertain);
  /// The same for one that may not be `?`.
  const Type& next_typed(const Type* expected = nullptr);
  /// The same for one that must have a common type with `so_far`, which it returns.
  const Type& next_like(const Type& so_far);
  const Draft& record_for_body();
  /// Binds the body of an iteration, in `record`.
  Value next_in(const Draft& record, const Type* expected);
  Name variable_at(std::size_t i) const;
  /// The type that all of the values convert to. Any but one may be `?`.
  const Type& common_type(Values values, std::string_view what) const;

  void require_count(std::size_t least, std::size_t most) const;
  void require_result(const Type& result, Location where) const;
  /// Fails for the latest operand unless `holds`. The reference's error is at `reference`.
  void require(bool holds, std::string_view wanted, Location reference) const;
  void require_kind(TypeKind kind, std::string_view wanted, Location reference) const;
  const Expr& latest() const { return expr_[operands_.size() - 1]; }
  Value apply(const Type& result) const {
    return binder_.apply(expr_, expr_.op, result, operands_);
  }
  /// `!add(a, b, c)` is `!add(a, !add(b, c))`.
  Value apply_chained(const Type& result) const;

  const Binder& binder_;
  Context& context_;
  ValueStore& store_;
  TypeTable& types_;
  const Expr& expr_;
  const Type* expected_;
  ValueBuffer operands_;
  std::optional<Draft> stand_in_;
};

}  // namespace tablewright
