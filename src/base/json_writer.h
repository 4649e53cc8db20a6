// Writes JSON as it goes, with members in the order in which they are added:
//
//     json_document(JsonWriter::kCompact, [&](JsonWriter& json) {
//       json.member("version", 1);
//       json.key("parts").objects(parts, fill_part);
//     });
#pragma once

#include <fmt/format.h>

#include <concepts>
#include <cstdint>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <utility>

namespace tablewright {

class JsonWriter {
 public:
  /// Of one object or array. What is inside is compact, except that `kIndented` is handed down.
  enum Layout : std::uint8_t {
    kInherited,
    kCompact,
    /// Each item starts a line, so that `grep` works.
    kRows,
    /// Each item has an indented line.
    kIndentedRows,
    /// With a space after each colon and comma.
    kSpaced,
    /// Both of the last two, so that a committed file diffs well.
    kIndented,
  };

  explicit JsonWriter(std::string& out) : out_(out) {}

  /// One value must follow.
  JsonWriter& key(std::string_view name);

  /// Text, a truth, an integer, `nullptr`, or an optional or a range of those. Bytes that are not
  /// UTF-8 become U+FFFD.
  template <typename T>
  void value(const T& it) {
    if constexpr (std::is_null_pointer_v<T>) {
      raw("null");
    } else if constexpr (std::convertible_to<T, std::string_view>) {
      text(it);
    } else if constexpr (std::same_as<T, bool>) {
      raw(it ? "true" : "false");
    } else if constexpr (std::integral<T>) {
      const fmt::format_int digits(it);
      raw({digits.data(), digits.size()});
    } else if constexpr (requires { it.has_value(); }) {
      it ? value(*it) : value(nullptr);
    } else {
      array(it, [&](const auto& item) { value(item); });
    }
  }

  template <typename T>
  void member(std::string_view name, const T& it) {
    key(name).value(it);
  }

  /// A value that is JSON already, such as a number with so many decimals.
  void raw(std::string_view json) {
    start_item();
    out_ += json;
  }

  /// Quicker than `value`, for the millions of bits in a dump.
  void digit(int number) {
    start_item();
    out_ += static_cast<char>('0' + number);
  }

  /// `fill()` adds the members.
  template <typename Fill>
  void object(Fill fill, Layout layout = kInherited) {
    const Layout outer = open('{', layout);
    fill();
    close('}', outer);
  }

  /// `fill()` adds the values.
  template <typename Fill>
  void array(Fill fill, Layout layout = kInherited) {
    const Layout outer = open('[', layout);
    fill();
    close(']', outer);
  }

  /// `write(item)` adds one value.
  template <std::ranges::range Items, typename Write>
  void array(const Items& items, Write write, Layout layout = kInherited) {
    array(
        [&] {
          for (const auto& item : items) write(item);
        },
        layout);
  }

  /// An array with an object for each item, whose members `fill(*this, item)` adds.
  template <typename Items, typename Fill>
  void objects(const Items& items, Fill fill, Layout layout = kInherited) {
    array(items, [&](const auto& item) { object([&] { fill(*this, item); }); }, layout);
  }

 private:
  enum class After : std::uint8_t { kOpening, kKey, kValue };

  void start_item() {
    const After after = std::exchange(after_, After::kValue);
    if (after == After::kValue) out_ += ',';
    if (layout_ != kCompact && after != After::kKey) add_space(after);
  }

  void add_space(After after);
  void text(std::string_view text);
  /// Gives the layout to return to.
  Layout open(char bracket, Layout layout);
  void close(char bracket, Layout outer);
  bool indents() const { return layout_ == kIndented || layout_ == kIndentedRows; }

  std::string& out_;
  Layout layout_ = kCompact;
  After after_ = After::kOpening;
  unsigned depth_ = 0;
};

/// Null in place of empty text.
inline std::optional<std::string_view> or_null(std::string_view text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

/// One object, whose members `fill(json)` adds, and a line end.
template <typename Fill>
std::string json_document(JsonWriter::Layout layout, Fill fill) {
  std::string text;
  JsonWriter json(text);
  json.object([&] { fill(json); }, layout);
  text += '\n';
  return text;
}

}  // namespace tablewright
