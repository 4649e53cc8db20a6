#pragma once

#include <fmt/core.h>

#include <initializer_list>
#include <iterator>
#include <string>
#include <string_view>
#include <utility>

namespace tablewright {

/// Builds generated source text, and owns its indentation.
///
/// A lone argument is written as it stands. With more, the first is a {fmt} format.
class CodeWriter {
 public:
  explicit CodeWriter(unsigned depth = 0) : depth_(depth) {}

  void line(std::string_view text = {});
  template <typename First, typename... Rest>
  void line(fmt::format_string<First, Rest...> format, First&& first, Rest&&... rest) {
    format_line(format, fmt::make_format_args(first, rest...));
  }

  /// A line that ends in ` {`. Those that follow are indented, until `close`.
  void open(std::string_view head = {});
  template <typename First, typename... Rest>
  void open(fmt::format_string<First, Rest...> format, First&& first, Rest&&... rest) {
    open(fmt::vformat(format, fmt::make_format_args(first, rest...)));
  }
  void close(std::string_view tail = "}");
  void indent() { ++depth_; }
  void outdent() { --depth_; }

  /// Several lines, each indented from the current depth.
  void lines(std::string_view text);
  /// `//` lines. No text, not even a user's, can end the comment early or continue it.
  void comment(std::string_view text);
  /// A preprocessor line, which is never indented.
  void directive(std::string_view text);
  /// Text with no indentation and no newline added.
  void raw(std::string_view text) {
    make_room(text.size());
    text_ += text;
  }
  void raw(std::initializer_list<std::string_view> pieces) {
    for (const std::string_view piece : pieces) raw(piece);
  }

  unsigned depth() const { return depth_; }
  std::string take() { return std::move(text_); }

 private:
  void format_line(fmt::string_view format, fmt::format_args arguments);
  /// Indents it, even if it is empty.
  void add_line(std::string_view text);
  void make_room(std::size_t bytes) {
    if (bytes > text_.capacity() - text_.size()) grow(text_.size() + bytes);
  }
  void grow(std::size_t size);

  std::string text_;
  unsigned depth_;
};

/// `text` made safe for the rest of one `//` line.
std::string comment_text(std::string_view text);
void append_comment_text(std::string& line, std::string_view text);

}  // namespace tablewright
