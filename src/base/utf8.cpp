#include "base/utf8.h"

#include <absl/strings/escaping.h>

#include <algorithm>
#include <system_error>

namespace tablewright {
namespace {

/// Whether it acts on a terminal or an editor. Compilers refuse changes of direction in comments.
bool is_control(char32_t code) {
  return code < ' ' || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

/// An error's number is the width of the text's units, in bits.
class WideTextCategory : public std::error_category {
 public:
  const char* name() const noexcept override { return "wide text"; }
  std::string message(int bits) const override {
    return "it is in UTF-" + std::to_string(bits) + "; save it as UTF-8";
  }
};

}  // namespace

Character take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const bool is_lead = lead >= 0xC2 && lead <= 0xF4;
  const std::size_t length = is_lead ? 2 + (lead >= 0xE0) + (lead >= 0xF0) : 1;
  // The second byte's range rules out overlong forms, surrogates and numbers past U+10FFFF.
  unsigned low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
  unsigned high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
  char32_t code = is_lead ? lead & (0x7FU >> length) : lead;
  std::size_t used = 1;
  for (; used < std::min(length, text.size()); ++used, low = 0x80, high = 0xBF) {
    const auto next = static_cast<unsigned char>(text[used]);
    if (next < low || next > high) break;
    code = code << 6 | (next & 0x3FU);
  }
  const bool is_valid = is_lead ? used == length : lead < 0x80;
  const Character character{is_valid ? code : U'\uFFFD', text.substr(0, used), is_valid};
  text.remove_prefix(used);
  return character;
}

std::string printable_text(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const Character character = take_character(text);
    if (character.code == '\t') {
      shown += ' ';
    } else if (character.is_valid && !is_control(character.code)) {
      shown += character.bytes;
    } else {
      shown += absl::CHexEscape(std::string(character.bytes));
    }
  }
  return shown;
}

void refuse_wide_text(std::string_view text) {
  static const WideTextCategory kCategory;
  const auto is_zero = [&](std::size_t at) { return at < text.size() && text[at] == '\0'; };
  if ((is_zero(0) && is_zero(1)) || (is_zero(2) && is_zero(3))) {
    throw std::system_error(32, kCategory);
  }
  if (is_zero(0) || is_zero(1) || text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    throw std::system_error(16, kCategory);
  }
}

}  // namespace tablewright
