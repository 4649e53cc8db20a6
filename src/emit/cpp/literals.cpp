#include "emit/cpp/literals.h"

namespace tablewright {

void append_escaped(std::string& literal, std::string_view text) {
  for (const char character : text) {
    if (character == '\\' || character == '"') {
      (literal += '\\') += character;
    } else if (character == '\t' || character == '\n') {
      literal += character == '\t' ? "\\t" : "\\n";
    } else if (character == ' ' || is_visible(character)) {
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
