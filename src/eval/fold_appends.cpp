// `!foldl` in linear time and memory, where its body only adds to the accumulator.
//
// Values are interned, so `!foldl("", items, a, x, a # x)` would store every prefix of its result.
// Here the accumulator stays a variable, and a round comes to something like `"<" # a # ">"`. The
// pieces on either side are collected, and joined once at the end. The body may ask how long the
// accumulator is, since that becomes a variable of its own.
// Invariant: the pieces, joined, are the accumulator.
#include <algorithm>
#include <deque>

#include "eval/fold.h"
#include "eval/rewriter.h"

namespace tablewright {
namespace {

Op joining_operator(const Type& type) {
  if (type.is(TypeKind::kList)) return Op::kListConcat;
  return type.is(TypeKind::kDag) ? Op::kCon : Op::kStrConcat;
}

class Accumulation {
 public:
  explicit Accumulation(const Call& call)
      : call_(call),
        store_(call.store),
        join_(joining_operator(call.type)),
        accumulator_(call[2]),
        size_variable_(call.context.operator_variable(store_.node(accumulator_)[0].symbol(),
                                                      store_.types.integer())) {}

  /// No value if some round does more than add what is known.
  Value run() {
    if (!add_pieces(call_[0])) return {};
    const Value body = with_size_variable(call_[4]);
    if (!only_adds(body)) return {};
    for (const Value element : call_.list(1)->operands()) {
      Bindings bindings(call_.context);
      bindings.push_iterator(call_[3], element);
      bindings.push_iterator(size_variable_, store_.make_int(size_));
      if (!add_pieces(Rewriter(call_.context, bindings, call_.site.record)(body))) return {};
    }
    if (pieces_.size() == 1) return pieces_.front();
    return fold(call_.context, call_.site, join_, call_.type,
                std::vector(pieces_.begin(), pieces_.end()));
  }

 private:
  Value with_size_variable(Value body) const {
    const auto make = [&](Op op, std::initializer_list<Value> operands) {
      const bool compares = op == Op::kEq || op == Op::kNe;
      return store_.make_operator(op, compares ? store_.types.bit() : store_.types.integer(),
                                  operands);
    };
    Bindings bindings(call_.context);
    bindings.push_iterator(accumulator_, accumulator_);
    const Rewriter rewrite(call_.context, bindings, call_.site.record);
    rewrite.assume(make(Op::kSize, {accumulator_}), size_variable_);
    rewrite.assume(make(Op::kEmpty, {accumulator_}), make(Op::kNot, {size_variable_}));
    for (const Op op : {Op::kEq, Op::kNe}) {
      rewrite.assume(make(op, {accumulator_, store_.make_string("")}),
                     make(op, {size_variable_, Value::small(0)}));
    }
    return rewrite(body);
  }

  /// Whether nothing but joins and the arms of choices lie between the value and the accumulator.
  bool only_adds(Value value) const {
    if (value == accumulator_ || !mentions(store_, value, accumulator_)) return true;
    const Node& node = store_.node(value);
    if (!node.is(join_) && !node.is(Op::kIf) && !node.is(Op::kCond)) return false;
    for (std::size_t i = 0; i < node.size; ++i) {
      const bool is_test = node.op == Op::kIf ? i == 0 : node.op == Op::kCond && i % 2 == 0;
      if (is_test ? mentions(store_, node[i], accumulator_) : !only_adds(node[i])) return false;
    }
    return true;
  }

  void flatten(Value value, ValueBuffer& parts) const {
    if (!value.is_pending() || !store_.node(value).is(join_)) return parts.push_back(value);
    for (const Value part : store_.node(value).operands()) flatten(part, parts);
  }

  /// Makes `result` the accumulator. False if a part is not known, or is a second accumulator.
  bool add_pieces(Value result) {
    ValueBuffer parts;
    flatten(result, parts);
    auto* const old = std::ranges::find(parts, accumulator_);
    if (old == parts.end()) {
      pieces_.clear();
      size_ = 0;
    }
    for (auto* part = parts.begin(); part != parts.end(); ++part) {
      if (part == old) continue;
      if (!is_joinable(store_, *part)) return false;
      const std::size_t size = size_of(store_, *part).value_or(0);
      call_.context.budget.spend_bytes(join_ == Op::kStrConcat ? size : size * sizeof(Value));
      size_ += static_cast<std::int64_t>(size);
    }
    pieces_.insert(pieces_.begin(), parts.begin(), old);
    if (old != parts.end()) pieces_.insert(pieces_.end(), old + 1, parts.end());
    return true;
  }

  const Call& call_;
  ValueStore& store_;
  Op join_;
  Value accumulator_;
  Value size_variable_;
  std::deque<Value> pieces_;
  std::int64_t size_ = 0;
};

}  // namespace

Value fold_appends(const Call& call) { return Accumulation(call).run(); }

}  // namespace tablewright
