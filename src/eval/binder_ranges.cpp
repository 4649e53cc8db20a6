// The forms of `Binder` that hold ranges: `bits{7...4}`, `list[1, 3...5]` and `foreach i = 0...3`.
#include <algorithm>

#include "base/limits.h"
#include "eval/binder.h"
#include "eval/bits_builder.h"

namespace tablewright {

using Kind = Expr::Kind;

std::int64_t Binder::bound(const Expr& expr, Value value) const {
  const std::optional<std::int64_t> number = store_.int_of(value);
  if (!number || *number < 0) {
    fail(context_.blame(expr.start, expr.next), "bad-range",
         "a range needs an integer that is known here and not negative, not {}",
         context_.describe(value));
  }
  return *number;
}

Binder::Interval Binder::interval(const Expr& expr) const {
  const Binder outside(context_, scopes_, nullptr);
  const bool is_range = expr.kind == Kind::kRange;
  const Expr& first = is_range ? expr[0] : expr;
  const std::int64_t from = bound(first, outside.value(first));
  return {from, is_range ? bound(expr[1], outside.value(expr[1])) : from};
}

BitRanges Binder::bit_ranges(Exprs ranges) const {
  BitRanges result;
  std::size_t total = 0;
  for (const Expr* range : ranges) {
    const auto [from, to] = interval(*range);
    const auto count = static_cast<std::size_t>(std::abs(from - to)) + 1;
    total += count;
    if (static_cast<std::size_t>(std::max(from, to)) >= limits::kBitWidth ||
        total > limits::kBitWidth) {
      fail(range->start, "too-large", "no value has more than {} bits", limits::kBitWidth);
    }
    if (from >= to)
      result.push_back({static_cast<std::uint16_t>(to), static_cast<std::uint16_t>(count)});
    // An ascending range reverses its bits.
    for (std::int64_t bit = from; from < to && bit <= to; ++bit)
      result.push_back({static_cast<std::uint16_t>(bit), 1});
  }
  std::ranges::reverse(result);
  return result;
}

Value Binder::bit_slice(const Expr& expr, Value source) const {
  const BitRanges ranges = bit_ranges(expr.operands.subspan(1));
  const bool is_number = store_.kind(source) == ValueKind::kInt;
  if (!is_number && !has_type(source, TypeKind::kBits)) {
    fail(expr.mark, "not-bits",
         "bits can be taken from 'bits' or from a known integer, not from {}",
         context_.describe(source));
  }
  const unsigned width = is_number ? 64 : store_.type_of(source)->width;
  BitsBuilder bits(store_, total_width(ranges));
  unsigned at = 0;
  for (const BitRange range : ranges) {
    if (range.end() > width) {
      fail(expr.mark, "bit-out-of-range", "{} has no bit {}", context_.describe(source),
           range.end() - 1);
    }
    bits.put(at, source, range.lsb, range.width);
    at += range.width;
  }
  return bits.finish();
}

/// An integer, or a list of them.
Value Binder::index(const Expr& expr) const {
  const Type& integer = store_.types.integer();
  const Type& integers = store_.types.list(integer);
  const auto checked = [&](const Expr& part, const Type& other) {
    const Value result = value(part);
    if (store_.type_of(result) == &integer || store_.type_of(result) == &other) return result;
    fail(part.start, "bad-index",
         "an index must be an integer, a range or a list of integers, not {}",
         context_.describe(result));
  };
  if (expr.kind != Kind::kRange) return checked(expr, integers);
  return apply(expr, Op::kClosedRange, integers,
               {checked(expr[0], integer), checked(expr[1], integer)});
}

Value Binder::list_slice(const Expr& expr, Value list) const {
  if (!has_type(list, TypeKind::kList)) {
    fail(expr.start, "not-a-list", "only a list has elements, and this is {}",
         context_.describe(list));
  }
  const Type& type = *store_.type_of(list);
  const Type& integer = store_.types.integer();
  Value indexes;
  ValueBuffer singles;
  const auto add = [&](Value more) {
    indexes =
        indexes ? apply(expr, Op::kListConcat, store_.types.list(integer), {indexes, more}) : more;
  };
  const auto add_singles = [&] {
    if (!singles.empty()) add(store_.make_list(integer, singles));
    singles.clear();
  };
  for (const Expr* part : expr.operands.subspan(1)) {
    const Value next = index(*part);
    if (has_type(next, TypeKind::kList)) {
      add_singles();
      add(next);
    } else if (expr.kind == Kind::kSubscript) {
      return apply(expr, Op::kListElement, *type.element, {list, next});
    } else {
      singles.push_back(next);
    }
  }
  add_singles();
  return apply(expr, Op::kListSlice, type, {list, indexes});
}

Value Binder::loop_values(const Expr& expr) const {
  const Type& integers = store_.types.list(store_.types.integer());
  if (expr.kind != Kind::kRangeList && expr.kind != Kind::kRange) {
    const Value one = value(expr);
    if (has_type(one, TypeKind::kList)) return one;
    if (!store_.int_of(one)) {
      fail(context_.blame(expr.start, one.is_unset() ? expr.start : expr.next), "not-a-list",
           "a loop runs over a list or a range, not {}", context_.describe(one));
    }
    return store_.make_list(*integers.element, std::array{store_.make_int(bound(expr, one))});
  }
  const Expr* const self = &expr;
  Value all;
  for (const Expr* range : expr.kind == Kind::kRange ? Exprs(&self, 1) : expr.operands) {
    const auto [from, to] = interval(*range);
    const Value part =
        apply(*range, Op::kClosedRange, integers, {store_.make_int(from), store_.make_int(to)});
    all = all ? apply(*range, Op::kListConcat, integers, {all, part}) : part;
  }
  return all;
}

}  // namespace tablewright
