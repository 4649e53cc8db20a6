#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/location.h"
#include "base/operators.h"
#include "base/symbols.h"

namespace tablewright {

// clang-format off
enum class TokenKind : std::uint8_t {
  kEnd, kError,
  kIdentifier, kInteger, kBinary, kString, kCodeBlock, kLabel, kOperator,

  kColon, kSemicolon, kComma, kDot, kEllipsis, kEquals, kQuestion, kPaste, kMinus, kPlus,
  kLess, kGreater, kOpenParen, kCloseParen, kOpenBracket, kCloseBracket, kOpenBrace, kCloseBrace,

  kAssert, kBit, kBits, kClass, kCode, kDag, kDef, kDefm, kDefset, kDeftype, kDefvar, kDump, kElse,
  kFalse, kField, kForeach, kIf, kIn, kInclude, kInt, kLet, kList, kMulticlass, kStringType, kThen,
  kTrue,

  kHashDefine, kHashIfdef, kHashIfndef, kHashElse, kHashEndif,
};

/// Indexed by `TokenKind`. From the colon on, these are the tokens as written.
constexpr auto kTokenSpellings = std::to_array<std::string_view>({
  "the end of the input", "an invalid token",
  "a name", "a number", "a binary number", "a string", "a code block", "a $name", "an operator",

  ":", ";", ",", ".", "...", "=", "?", "#", "-", "+",
  "<", ">", "(", ")", "[", "]", "{", "}",

  "assert", "bit", "bits", "class", "code", "dag", "def", "defm", "defset", "deftype", "defvar", "dump", "else",
  "false", "field", "foreach", "if", "in", "include", "int", "let", "list", "multiclass", "string", "then",
  "true",

  "#define", "#ifdef", "#ifndef", "#else", "#endif",
});
// clang-format on
static_assert(kTokenSpellings.size() == static_cast<std::size_t>(TokenKind::kHashEndif) + 1);

constexpr std::string_view spelling_of(TokenKind kind) {
  return kTokenSpellings[static_cast<std::size_t>(kind)];
}
constexpr bool is_keyword(TokenKind kind) {
  return kind >= TokenKind::kAssert && kind <= TokenKind::kTrue;
}
constexpr bool is_directive(TokenKind kind) { return kind >= TokenKind::kHashDefine; }

struct Token {
  TokenKind kind = TokenKind::kEnd;
  Op op = {};
  /// How many digits a binary number has: its width.
  std::uint16_t digits = 0;
  Location where = Location::kNowhere;
  /// A number, or else the index of `text()`.
  std::int64_t number = 0;

  /// Of a name, a string, a code block or a label; or a directive's macro.
  Symbol text() const { return static_cast<Symbol>(number); }
};
static_assert(sizeof(Token) == 16, "a token is returned in two registers");

}  // namespace tablewright
