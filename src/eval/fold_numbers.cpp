#include <algorithm>
#include <bit>
#include <compare>

#include "eval/fold.h"

namespace tablewright {
namespace {

std::int64_t divide(std::int64_t a, std::int64_t b) {
  if (b == 0) fail(Location::kNowhere, "bad-operand", "!div({}, 0) divides by zero", a);
  if (a == INT64_MIN && b == -1)
    fail(Location::kNowhere, "bad-operand", "!div({}, -1) overflows", a);
  return a / b;
}

std::int64_t shift(Op op, std::int64_t number, std::int64_t count) {
  if (count < 0 || count > 63) {
    fail(Location::kNowhere, "bad-operand", "the shift count {} of !{} is outside 0...63", count,
         name_of(op));
  }
  if (op == Op::kSra) return number >> count;
  const auto bits = static_cast<std::uint64_t>(number);
  return static_cast<std::int64_t>(op == Op::kShl ? bits << count : bits >> count);
}

std::int64_t log_two(std::int64_t number) {
  if (number <= 0) {
    fail(Location::kNowhere, "bad-operand", "!logtwo needs a positive number, not {}", number);
  }
  return 63 - std::countl_zero(static_cast<std::uint64_t>(number));
}

std::int64_t compute(Op op, std::int64_t a, std::int64_t b) {
  // Unsigned, because the language's arithmetic wraps around.
  const auto left = static_cast<std::uint64_t>(a);
  const auto right = static_cast<std::uint64_t>(b);
  switch (op) {
    case Op::kAdd:
      return static_cast<std::int64_t>(left + right);
    case Op::kSub:
      return static_cast<std::int64_t>(left - right);
    case Op::kMul:
      return static_cast<std::int64_t>(left * right);
    case Op::kDiv:
      return divide(a, b);
    case Op::kAnd:
      return a & b;
    case Op::kOr:
      return a | b;
    case Op::kXor:
      return a ^ b;
    case Op::kNot:
      return a == 0 ? 1 : 0;
    case Op::kLogTwo:
      return log_two(a);
    default:
      return shift(op, a, b);
  }
}

std::strong_ordering compare_wide(const BitsView& a, const BitsView& b) {
  const auto word = [](const BitsView& bits, unsigned i) {
    return i < words_for(bits.width()) ? bits.ones_word(i) : 0;
  };
  unsigned i = words_for(std::max(a.width(), b.width())) - 1;
  while (i > 0 && word(a, i) == word(b, i)) --i;
  return word(a, i) <=> word(b, i);
}

/// Bits that are too many for an `int` are greater than any.
std::optional<std::strong_ordering> compare(const ValueStore& store, Value a, Value b) {
  if (a.is_string() && b.is_string()) return store.text(a) <=> store.text(b);
  const std::optional<std::int64_t> left = store.number_of(a);
  const std::optional<std::int64_t> right = store.number_of(b);
  if (left && right) return *left <=> *right;
  if ((!left && !are_known_bits(store, a)) || (!right && !are_known_bits(store, b)))
    return std::nullopt;
  if (left || right) return right.has_value() <=> left.has_value();
  return compare_wide(store.bits(a), store.bits(b));
}

}  // namespace

Value fold_arithmetic(const Call& call) {
  const std::optional<std::int64_t> a = call.store.number_of(call.operands.front());
  const std::optional<std::int64_t> b = call.store.number_of(call.operands.back());
  if (a && b) return call.store.make_int(compute(call.op, *a, *b));
  if (call.op == Op::kNot && truth_of(call.store, call[0]) == true) return Value::small(0);
  // With a variable in it, this is left to the pass that replaces the variable, as dumps show.
  const bool stops = (call.op == Op::kAnd || call.op == Op::kOr) &&
                     stops_logic(call.store, call.op, call[0]) == true &&
                     (call.store.triggers(call[1]) & trigger::kAnyVariable) == 0;
  return stops ? Value::small(call.op == Op::kAnd ? 0 : -1) : Value();
}

Value fold_comparison(const Call& call) {
  const bool tests_equality = call.op == Op::kEq || call.op == Op::kNe;
  if (const auto equal = are_equal_by_handle(call[0], call[1]); equal && tests_equality) {
    return Value::bit(*equal == (call.op == Op::kEq));
  }
  const std::optional<std::strong_ordering> order = compare(call.store, call[0], call[1]);
  if (!order) return {};
  if (tests_equality) return Value::bit(std::is_eq(*order) == (call.op == Op::kEq));
  if (std::is_eq(*order)) return Value::bit(call.op == Op::kLe || call.op == Op::kGe);
  return Value::bit(std::is_lt(*order) == (call.op == Op::kLt || call.op == Op::kLe));
}

}  // namespace tablewright
