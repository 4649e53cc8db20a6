// Numbers, characters and text as C++ spells them.
#pragma once

#include <charconv>
#include <cstdint>
#include <iterator>
#include <string>
#include <string_view>

namespace tablewright {

/// Appends a number in decimal, without a temporary.
inline void append_number(std::string& text, std::int64_t number) {
  char digits[20];
  text.append(digits, std::to_chars(digits, std::end(digits), number).ptr);
}

/// Whether it is ASCII that leaves a mark: no space, and no control character.
constexpr bool is_visible(char character) { return character > ' ' && character <= '~'; }

/// `text` as it goes between the quotes of a string literal.
void append_escaped(std::string& literal, std::string_view text);

/// These two add the quotes.
std::string string_literal(std::string_view text);
std::string character_literal(char character);

/// The narrowest of C++'s unsigned types that holds `largest`.
constexpr std::string_view unsigned_type_for(std::uint64_t largest) {
  if (largest <= UINT8_MAX) return "uint8_t";
  if (largest <= UINT16_MAX) return "uint16_t";
  return largest <= UINT32_MAX ? "uint32_t" : "uint64_t";
}

}  // namespace tablewright
