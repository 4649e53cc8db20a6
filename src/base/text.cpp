#include "base/text.h"

#include <absl/strings/ascii.h>

namespace tablewright {

std::string lower_case(std::string_view text) {
  return absl::AsciiStrToLower({text.data(), text.size()});
}

std::string upper_case(std::string_view text) {
  return absl::AsciiStrToUpper({text.data(), text.size()});
}

std::string camel_case(std::string_view words, std::string_view separators) {
  std::string name;
  bool starts_word = true;
  for (const char letter : words) {
    const bool is_separator = separators.find(letter) != std::string_view::npos;
    if (!is_separator) name += starts_word ? absl::ascii_toupper(letter) : letter;
    starts_word = is_separator;
  }
  return name;
}

std::string_view trimmed(std::string_view text) {
  const absl::string_view inner = absl::StripAsciiWhitespace({text.data(), text.size()});
  return {inner.data(), inner.size()};
}

}  // namespace tablewright
