// The operators on numbers and on strings.
#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <compare>

#include "base/limits.h"
#include "base/name_trie.h"
#include "eval/fold.h"
#include "records/value_text.h"

namespace tablewright {
namespace {

// Numbers, and comparisons.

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

// Strings.

/// Refuses to grow past the limit, so that no input gets as far as exhausting memory.
class TextBuilder {
 public:
  void add(std::string_view part) {
    if (text_.size() + part.size() > limits::kStringBytes) {
      fail(Location::kNowhere, "too-large", "a string is longer than {} bytes",
           limits::kStringBytes);
    }
    text_.append(part);
  }
  std::size_t size() const { return text_.size(); }
  Value finish(ValueStore& store, bool is_code) const {
    return store.make_string({text_.data(), text_.size()}, is_code);
  }

 private:
  fmt::basic_memory_buffer<char, 256> text_;
};

/// Takes any number of operands.
Value concatenate(const Call& call) {
  if (!std::ranges::all_of(call.operands, &Value::is_string)) return {};
  const bool is_code = std::ranges::any_of(call.operands, &Value::is_code);
  TextBuilder text;
  Value first = call[0];
  for (const Value part : call.operands) {
    if (text.size() == 0) first = part;
    text.add(call.store.text(part));
  }
  if (text.size() == call.store.text(first).size()) return Value::string(first.symbol(), is_code);
  return text.finish(call.store, is_code);
}

Value interleave(const Call& call) {
  const Node* list = call.list(0);
  if (list == nullptr || !call[1].is_string()) return {};
  TextBuilder text;
  bool is_code = false;
  for (std::size_t i = 0; i < list->size; ++i) {
    const Value element = (*list)[i];
    if (i > 0) text.add(call.store.text(call[1]));
    if (element.is_string()) {
      text.add(call.store.text(element));
      is_code |= i > 0 && element.is_code();  // The first does not count; strings.td pins this.
    } else if (const std::optional<std::int64_t> number = call.store.number_of(element)) {
      text.add(fmt::format_int(*number).c_str());
    } else {
      return {};
    }
  }
  return text.finish(call.store, is_code);
}

Value replace_all(const Call& call) {
  const std::string_view target = call.store.text(call[0]);
  if (target.empty())
    fail(Location::kNowhere, "bad-operand", "!subst cannot replace the empty string");
  std::string_view rest = call.store.text(call[2]);
  std::size_t at = rest.find(target);
  if (at == std::string_view::npos) return Value::string(call[2].symbol());
  TextBuilder text;
  for (; at != std::string_view::npos; at = rest.find(target)) {
    text.add(rest.substr(0, at));
    text.add(call.store.text(call[1]));
    rest.remove_prefix(at + target.size());
  }
  text.add(rest);
  return text.finish(call.store, false);
}

Value substitute(const Call& call) {
  if (std::ranges::all_of(call.operands, &Value::is_string)) return replace_all(call);
  if (!std::ranges::all_of(call.operands, &Value::is_record)) return {};
  return call[0] == call[2] ? call[1] : call[2];
}

std::size_t checked_start(const Call& call, std::int64_t start) {
  const std::size_t size = call.store.text(call[0]).size();
  if (static_cast<std::uint64_t>(start) > size) {
    fail(Location::kNowhere, "bad-operand", "!{} starts at {}, which is outside 0...{} for {}",
         name_of(call.op), start, size, call.context.brief(call[0]));
  }
  return static_cast<std::size_t>(start);
}

Value substring(const Call& call) {
  const std::optional<std::int64_t> start = call.store.int_of(call[1]);
  const std::optional<std::int64_t> length = call.store.int_of(call[2]);
  if (!call[0].is_string() || !start || !length) return {};
  const std::string_view rest = call.store.text(call[0]).substr(checked_start(call, *start));
  if (*length < 0)
    fail(Location::kNowhere, "bad-operand", "the length {} of !substr is negative", *length);
  return call.store.make_string(rest.substr(0, static_cast<std::size_t>(*length)),
                                call[0].is_code());
}

Value find(const Call& call) {
  const std::optional<std::int64_t> start = call.store.int_of(call[2]);
  if (!call[0].is_string() || !call[1].is_string() || !start) return {};
  const std::size_t at =
      call.store.text(call[0]).find(call.store.text(call[1]), checked_start(call, *start));
  return Value::small(at == std::string_view::npos ? -1 : static_cast<std::int64_t>(at));
}

Value match(const Call& call) {
  if (!call[0].is_string() || !call[1].is_string()) return {};
  const std::string_view text = call.store.text(call[0]);
  const NameTrie trie({&text, 1});
  return Value::bit(!trie.containing(call.store.text(call[1]), Location::kNowhere).empty());
}

Value change_case(const Call& call) {
  if (!call[0].is_string()) return {};
  std::string text(call.store.text(call[0]));
  if (call.op == Op::kToLower) {
    absl::AsciiStrToLower(&text);
  } else {
    absl::AsciiStrToUpper(&text);
  }
  return call.store.make_string(text);
}

Value represent(const Call& call) {
  if (!call.store.is_concrete(call[0])) return {};
  std::string text;
  if (call[0].is_record()) {
    append_record(text, call.store.record(call[0]));
  } else {
    append_value(text, call.store, call[0]);
  }
  return call.store.make_string(text);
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

Value fold_string_operator(const Call& call) {
  switch (call.op) {
    case Op::kStrConcat:
      return concatenate(call);
    case Op::kInterleave:
      return interleave(call);
    case Op::kSubst:
      return substitute(call);
    case Op::kSubstr:
      return substring(call);
    case Op::kFind:
      return find(call);
    case Op::kMatch:
      return match(call);
    case Op::kRepr:
      return represent(call);
    default:
      return change_case(call);
  }
}

}  // namespace tablewright
