#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>

#include "base/limits.h"
#include "base/name_trie.h"
#include "eval/fold.h"
#include "records/value_text.h"

namespace tablewright {
namespace {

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
