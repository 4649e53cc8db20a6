#pragma once

#include "eval/context.h"
#include "eval/edit.h"
#include "eval/guard.h"
#include "eval/scopes.h"
#include "syntax/tree.h"

namespace tablewright {

/// Turns syntax into values: looks names up, checks types, and folds what is already known.
/// The syntax of a class or multiclass is bound once, however often it is instantiated.
class Binder {
 public:
  /// `record` is the one whose parents or body hold the syntax, if any.
  Binder(Context& context, Scopes& scopes, const Draft* record)
      : context_(context), store_(context.store), scopes_(scopes), record_(record) {}

  /// `expected` only guides: it gives `[]` its type, and makes some errors come sooner.
  Value value(const Expr& expr, const Type* expected = nullptr) const {
    return bind(expr, expected, Unknown::kIsError);
  }
  /// The same for a part that may not be used. An error in working it out waits until it is.
  Value guarded(const Expr& expr, const Type* expected, Reach reach) const {
    const Guard guard(context_, reach);
    return value(expr, expected);
  }
  /// The name of a record, in which a word that is no local variable stands for itself.
  Value name(const Expr& expr) const {
    return bind(expr, &store_.types.string(), Unknown::kIsText);
  }
  /// Those of `parent`, converted to their parameters' types. The reference converts none for
  /// the parent of a multiclass, and those on which descriptions rely are kept as they are.
  Arguments arguments(const Expr& parent, const Signature& signature,
                      bool of_multiclass = false) const;
  /// The bits that `{7...4, 0}` selects, the least significant of the result first.
  BitRanges bit_ranges(Exprs ranges) const;
  /// The list that a `foreach` statement runs over.
  Value loop_values(const Expr& expr) const;

 private:
  friend class OperatorBinder;
  enum class Unknown : bool { kIsError, kIsText };
  struct Interval {
    std::int64_t from;
    std::int64_t to;
  };

  Value bind(const Expr& expr, const Type* expected, Unknown unknown) const;
  Value identifier(const Expr& expr, Unknown unknown) const;
  Value instance(const Expr& expr) const;
  std::size_t named_position(const Expr& argument, const Signature& signature) const;
  Value converted_argument(const Expr& syntax, const Parameter& parameter, Value value) const;
  Value bit_list(const Expr& expr) const;
  Value list(const Expr& expr, const Type* expected) const;
  Value dag(const Expr& expr) const;
  Value bit_slice(const Expr& expr, Value source) const;
  Value list_slice(const Expr& expr, Value list) const;
  Value index(const Expr& expr) const;
  Value field(const Expr& expr, Value record) const;
  void index_field(Name name, Value record) const;
  Value paste(const Expr& expr, Value left, const Type* expected) const;
  Value as_text(const Expr& paste, Value part) const;
  std::int64_t bound(const Expr& expr, Value value) const;
  Interval interval(const Expr& expr) const;

  /// Folds, and places any error that this gives.
  Value apply(const Expr& expr, Op op, const Type& type, Values operands) const;
  Value apply(const Expr& expr, Op op, const Type& type,
              std::initializer_list<Value> operands) const {
    return apply(expr, op, type, Values(operands));
  }
  bool can_postpone(const Failure& failure) const {
    return context_.guard != nullptr && context_.guard->absorbs(failure);
  }
  bool has_type(Value value, TypeKind kind) const;

  Context& context_;
  ValueStore& store_;
  Scopes& scopes_;
  const Draft* record_;
};

}  // namespace tablewright
