// Substitution: the whole of evaluation is replacing variables and folding what that decides.
//
// The problem is that evaluation has effects. `C<x>` becomes a numbered record at the first
// substitution after which `x` is known, and those numbers reach generated code. So a value must go
// through the same substitutions in the same order as in the reference: one per parent, one per
// multiclass or loop around it, and a last one for references to fields.
//
// Invariant: within one pass, work is only ever skipped, never moved, and only where it could have
// no effect. That is so in two cases:
//  - the value's triggers show that it holds nothing which this pass replaces;
//  - this pass has seen the node before. Values are interned, so an argument that was passed down
//    to fifty fields is one node, and is evaluated once.
//
// By `perf`, substitution and interning are over half of reading LLVM's large targets, and many of
// the values last for one pass or are never read.
#pragma once

#include "eval/bindings.h"
#include "eval/context.h"
#include "eval/fold.h"
#include "eval/guard.h"

namespace tablewright {

class Rewriter {
 public:
  /// `record` is the one that the values belong to, if any.
  Rewriter(Context& context, Bindings& bindings, const Draft* record, bool last_pass = false);
  /// The last pass over a record.
  Rewriter(Context& context, FieldBindings& fields, const Draft& record);

  [[gnu::always_inline]] Value operator()(Value value) const {
    if (!value.is_pending()) return value;
    const Node& node = store_->node(value);
    if ((node.triggers & triggers_) == 0) return value;
    return node.memo_pass == id_ ? node.memo : rewrite(value, node);
  }

  /// The same for a part that may not be used. An error in it waits until it is.
  Value guarded(Value part, Reach reach) const {
    const bool is_plain = reach == Reach::kCertain || (store_->triggers(part) & triggers_) == 0 ||
                          store_->node(part).memo_pass == id_;
    return is_plain ? (*this)(part) : rewrite_under_guard(part, reach);
  }
  /// The same for a part that is used only if `test` does not hold.
  Value unless(Value test, Value part) const {
    return guarded(part, reach_unless(truth_of(*store_, test)));
  }
  /// Has this pass replace `part`, which must hold one of its variables, by `result`.
  void assume(Value part, Value result) const;

  /// Rewrites the whole, pending value of a field, which may be known from another record.
  [[gnu::always_inline]] Value field_value(Value value) const {
    const Node& node = store_->node(value);
    if ((node.triggers & triggers_) == 0) return value;
    if (node.memo_pass == id_) return node.memo;
    return node.depth > 0 ? recall_or_rewrite(value, node) : rewrite(value, node);
  }

 private:
  /// An iteration's own variables, which no substitution from outside may touch.
  struct Shadow {
    Values variables;
    const Shadow* outer;
  };

  Value rewrite(Value value, const Node& node) const;
  Value rewrite_under_guard(Value part, Reach reach) const;
  /// Applies the rule for one kind of node, and remembers the result.
  template <Value (Rewriter::*Rule)(Value, const Node&) const>
  Value step(Value value, const Node& node) const;
  Value recall_or_rewrite(Value value, const Node& node) const;
  /// False if finding the value of some variable is work of its own.
  bool read_inputs(Values variables, Value* inputs) const;
  Value remember(const Node& node, Value result) const;
  /// True if any changed. They are replaced in place, in order.
  bool rewrite_all(std::span<Value> parts) const;

  /// No value for a variable that stays.
  Value look_up(const Node& variable) const;
  /// The same if no more work is needed, as for most. Otherwise no value.
  Value look_up_constant(const Node& variable) const;
  Value look_up_binding(const Node& variable) const;
  Value look_up_field(const Node& variable) const;
  const Rewriter& root() const { return root_ != nullptr ? *root_ : *this; }
  Rewriter nested() const;

  Value variable(Value value, const Node& node) const;
  Value field(Value value, const Node& node) const;
  Value bit(Value value, const Node& node) const;
  Value anonymous_name(Value value, const Node& node) const;
  Value bits(Value value, const Node& node) const;
  Value list_or_dag(Value value, const Node& node) const;
  Value instance(Value value, const Node& node) const;
  Value operation(Value value, const Node& node) const;
  Value cast(Value value, const Node& node) const;
  Value choice(Value value, const Node& node) const;
  Value logic(Value value, const Node& node) const;
  Value comparison(Value value, const Node& node) const;
  Value concatenation(Value value, const Node& node) const;
  Value iteration(Value value, const Node& node) const;
  Value cond(Value value, const Node& node) const;
  Value refold(Value value, const Node& node, Values operands) const;

  bool meets_unknown(Value value, const Shadow* local) const {
    return (store_->triggers(value) & trigger::kAnyVariable) != 0 && holds_unknown(value, local);
  }
  bool holds_unknown(Value value, const Shadow* local) const;
  friend bool has_variables(Context& context, Value value);

  Context* context_;
  ValueStore* store_;
  Bindings* bindings_ = nullptr;
  FieldBindings* fields_ = nullptr;
  const Rewriter* root_ = nullptr;
  const Shadow* shadow_ = nullptr;
  Site site_;
  std::uint32_t id_;
  Triggers triggers_;
};

bool mentions(const ValueStore& store, Value value, Value variable);
/// Whether the value waits for any variable, apart from those that it binds itself.
bool has_variables(Context& context, Value value);

}  // namespace tablewright
