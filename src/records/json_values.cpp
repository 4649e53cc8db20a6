#include "records/json_values.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "base/utf8.h"
#include "records/value_text.h"

namespace tablewright {
namespace {

bool is_plain(unsigned char byte) {
  return byte >= ' ' && byte < 0x80 && byte != '"' && byte != '\\';
}

std::string escaped(char byte) {
  if (byte == '\t') return "\\t";
  if (byte == '\n') return "\\n";
  if (byte == '\r') return "\\r";
  return byte < ' ' ? fmt::format("\\u{:04x}", int{byte}) : fmt::format("\\{}", byte);
}

/// Each object's keys are written in alphabetical order.
class JsonPrinter {
 public:
  JsonPrinter(std::string& out, const ValueStore& store) : out_(out), store_(store) {}

  void value(Value it) {
    switch (store_.kind(it)) {
      case ValueKind::kNone:
      case ValueKind::kUnset:
        out_ += "null";
        return;
      case ValueKind::kBit:
      case ValueKind::kInt:
        return append_value(out_, store_, it);
      case ValueKind::kString:
        return append_json_string(out_, store_.text(it));
      case ValueKind::kBits:
        return bits(store_.bits(it));
      case ValueKind::kList:
        return append_json_array(out_, store_.node(it).operands(), [&](Value v) { value(v); });
      case ValueKind::kRecord:
        member(R"({"def":)", store_.record(it).name());
        return last_member(R"(,"kind":"def","printable":)", store_.record(it).name());
      case ValueKind::kVariable:
        member(R"({"kind":"var","printable":)", value_text(store_, it));
        return last_member(R"(,"var":)", value_text(store_, it));
      case ValueKind::kBitOf:
        return bit_of(store_.node(it)[0], store_.node(it)[1].payload());
      case ValueKind::kDag:
        return dag(it);
      default:
        return complex(value_text(store_, it));
    }
  }

 private:
  void member(std::string_view before, std::string_view text) {
    out_ += before;
    append_json_string(out_, text);
  }

  void last_member(std::string_view before, std::string_view text) {
    member(before, text);
    out_ += '}';
  }

  void complex(std::string_view text) { last_member(R"({"kind":"complex","printable":)", text); }

  void bit_of(Value source, unsigned index) {
    const std::string name = value_text(store_, source);
    const std::string digits = std::to_string(index);
    const std::string printable = name + '{' + digits + '}';
    if (store_.kind(source) != ValueKind::kVariable) return complex(printable);
    out_.append(R"({"index":)").append(digits);
    member(R"(,"kind":"varbit","printable":)", printable);
    last_member(R"(,"var":)", name);
  }

  void bits(const BitsView& view) {
    append_json_array(out_, std::views::iota(0U, view.width()), [&](unsigned index) {
      if (view.is_known(index)) return out_.push_back(view.is_one(index) ? '1' : '0');
      const BitRun* run = view.run_at(index);
      if (run == nullptr) return value(Value::unset());
      return run->whole ? value(run->source) : bit_of(run->source, run->from + index - run->at);
    });
  }

  void dag(Value it) {
    const DagView view(store_.node(it));
    out_ += R"({"args":)";
    append_json_array(out_, std::views::iota(std::size_t{0}, view.size()), [&](std::size_t i) {
      append_json_array(out_, std::array{view.arguments()[i], view.names()[i]},
                        [&](Value part) { value(part); });
    });
    out_ += R"(,"kind":"dag")";
    if (view.op_name()) member(R"(,"name":)", store_.text(view.op_name()));
    out_ += R"(,"operator":)";
    value(view.op());
    last_member(R"(,"printable":)", value_text(store_, it));
  }

  std::string& out_;
  const ValueStore& store_;
};

}  // namespace

void append_json_string(std::string& out, std::string_view text) {
  out += '"';
  while (true) {
    const auto plain = std::ranges::find_if_not(text, is_plain) - text.begin();
    out += text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) break;
    if (static_cast<unsigned char>(text.front()) >= 0x80) {
      const Character character = take_character(text);
      out += character.is_valid ? character.bytes : "\uFFFD";
    } else {
      out += escaped(text.front());
      text.remove_prefix(1);
    }
  }
  out += '"';
}

void append_json_value(std::string& out, const ValueStore& store, Value value) {
  JsonPrinter(out, store).value(value);
}

}  // namespace tablewright
