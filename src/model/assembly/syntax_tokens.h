// An assembly string as an assembler sees it. With the usual characters, "ldr\t$rt, [sp, #4]!" is
// the tokens `ldr`, `$rt`, `[`, `sp`, `#4`, `]` and `!`.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace tablewright {

struct ParserVariant;
struct Record;

struct SyntaxToken {
  /// Never empty.
  std::string_view text;
  /// Whether it may be the name of a register. Not so if it is joined to the token before it, or
  /// if a '\' or a character that starts tokens cuts it short.
  bool stands_alone;

  /// Whether it is `$name` or `${name}`. To an assembler, `$8` is plain text.
  bool is_operand() const {
    return text[0] == '$' && (text.size() == 1 || text[1] < '0' || text[1] > '9');
  }
  std::string_view operand_name() const {
    return text.starts_with("${") ? text.substr(2, text.size() - 3) : text.substr(1);
  }
};

class SyntaxTokeniser {
 public:
  explicit SyntaxTokeniser(const ParserVariant& variant);

  /// `text` is a result of `choose_variant`. Throws a `Failure` at `owner`.
  std::vector<SyntaxToken> split(std::string_view text, const Record& owner) const;

 private:
  enum class Role : std::uint8_t { kPlain, kDollar, kEscape, kSeparator, kPunctuation, kStart };

  std::array<Role, 256> roles_{};
};

}  // namespace tablewright
