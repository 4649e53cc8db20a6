#include "base/json_writer.h"

#include <algorithm>
#include <array>

#include "base/utf8.h"

namespace tablewright {
namespace {

/// A table, since `-dump-json` asks it of each byte of each string.
constexpr std::array<bool, 256> kStandsForItself = [] {
  std::array<bool, 256> table{};
  for (int byte = ' '; byte < 0x80; ++byte) table[byte] = byte != '"' && byte != '\\';
  return table;
}();

std::string json_escape(char byte) {
  if (byte == '\t') return "\\t";
  if (byte == '\n') return "\\n";
  if (byte == '\r') return "\\r";
  return byte < ' ' ? fmt::format("\\u{:04x}", int{byte}) : fmt::format("\\{}", byte);
}

}  // namespace

JsonWriter& JsonWriter::key(std::string_view name) {
  text(name);
  out_ += ':';
  if (layout_ == kSpaced || layout_ == kIndented) out_ += ' ';
  after_ = After::kKey;
  return *this;
}

void JsonWriter::add_space(After after) {
  if (layout_ != kSpaced) {
    out_.append("\n").append(indents() ? 2 * depth_ : 0, ' ');
  } else if (after == After::kValue) {
    out_ += ' ';
  }
}

void JsonWriter::text(std::string_view text) {
  start_item();
  out_ += '"';
  while (true) {
    const auto is_plain = [](unsigned char byte) { return kStandsForItself[byte]; };
    const auto plain = std::find_if_not(text.begin(), text.end(), is_plain) - text.begin();
    out_ += text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) break;
    if (static_cast<unsigned char>(text.front()) >= 0x80) {
      const Character character = take_character(text);
      out_ += character.is_valid ? character.bytes : "\uFFFD";
    } else {
      out_ += json_escape(text.front());
      text.remove_prefix(1);
    }
  }
  out_ += '"';
}

JsonWriter::Layout JsonWriter::open(char bracket, Layout layout) {
  start_item();
  out_ += bracket;
  after_ = After::kOpening;
  ++depth_;
  if (layout == kInherited) layout = layout_ == kIndented ? kIndented : kCompact;
  return std::exchange(layout_, layout);
}

void JsonWriter::close(char bracket, Layout outer) {
  --depth_;
  if (indents() && after_ == After::kValue) add_space(after_);
  out_ += bracket;
  after_ = After::kValue;
  layout_ = outer;
}

}  // namespace tablewright
