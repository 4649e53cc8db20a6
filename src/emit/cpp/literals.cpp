#include "emit/cpp/literals.h"

#include <algorithm>

namespace tablewright {

void append_escaped(std::string& literal, std::string_view text) {
  const auto is_plain = [](char it) { return it >= ' ' && it <= '~' && it != '\\' && it != '"'; };
  const std::size_t plain = std::ranges::find_if_not(text, is_plain) - text.begin();
  literal += text.substr(0, plain);
  for (const char character : text.substr(plain)) {
    if (character == '\\' || character == '"') {
      (literal += '\\') += character;
    } else if (character == '\t' || character == '\n') {
      literal += character == '\t' ? "\\t" : "\\n";
    } else if (is_plain(character)) {
      literal += character;
    } else {
      // Always three digits, so that a digit after the escape is not taken into it.
      const auto byte = static_cast<unsigned char>(character);
      literal += '\\';
      for (const int shift : {6, 3, 0}) literal += static_cast<char>('0' + (byte >> shift & 7));
    }
  }
}

std::string string_literal(std::string_view text) {
  std::string literal = "\"";
  append_escaped(literal, text);
  return literal += '"';
}

std::string character_literal(char character) {
  if (character == '"') return R"('"')";
  std::string literal = character == '\'' ? "'\\" : "'";
  append_escaped(literal, {&character, 1});
  return literal += '\'';
}

}  // namespace tablewright
