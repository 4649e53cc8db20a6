#pragma once

#include <string>
#include <string_view>

namespace tablewright {

struct Character {
  /// U+FFFD if the bytes are not valid.
  char32_t code;
  std::string_view bytes;
  bool is_valid;
};

/// Removes the first character from `text`, which is not empty. The longest start of a valid
/// sequence counts as one invalid character, as the Unicode standard recommends.
Character take_character(std::string_view& text);

/// `text` as one line of UTF-8 that shows what it holds. A tab becomes a space. Other control
/// characters, changes of direction and invalid bytes become escapes such as `\n` and `\xff`.
std::string printable_text(std::string_view text);

/// Throws a `std::system_error` that names the cause if a file's text is UTF-16 or UTF-32: if it
/// starts with their byte-order mark, or with an ASCII character and its zero byte.
void refuse_wide_text(std::string_view text);

}  // namespace tablewright
