// Numbers, characters and text as C++ spells them.
#pragma once

#include <charconv>
#include <cstdint>
#include <iterator>
#include <string>
#include <string_view>
#include <utility>

namespace tablewright {

constexpr std::size_t kLongestNumber = 20;

/// Writes a number in decimal, and gives its end.
inline char* put_number(char* next, std::int64_t number) {
  return std::to_chars(next, next + kLongestNumber, number).ptr;
}

/// Appends a number in decimal, without a temporary.
inline void append_number(std::string& text, std::int64_t number) {
  char digits[kLongestNumber];
  text.append(digits, put_number(digits, number) - digits);
}

/// Appends " 1, 2, 3,".
template <typename Numbers>
void append_numbers(std::string& text, const Numbers& numbers) {
  constexpr std::ptrdiff_t kBatch = 256;
  char batch[kBatch + kLongestNumber + 2];
  char* next = batch;
  for (const std::int64_t number : numbers) {
    if (next - batch > kBatch) text.append(batch, std::exchange(next, batch) - batch);
    *next++ = ' ';
    next = put_number(next, number);
    *next++ = ',';
  }
  text.append(batch, next - batch);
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
