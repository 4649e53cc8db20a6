// Tokens, and the cutting of a file into them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/diagnostics.h"
#include "base/location.h"
#include "base/operators.h"
#include "base/source_files.h"
#include "base/symbols.h"
#include "syntax/recent_words.h"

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

/// Whether the preprocessor acts on it.
constexpr bool is_structure(TokenKind kind) {
  return kind == TokenKind::kEnd || kind == TokenKind::kInclude || is_directive(kind);
}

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

/// Knows keywords and operators by their symbols, so that a word is hashed only once.
class Vocabulary {
 public:
  explicit Vocabulary(SymbolTable& table);

  TokenKind kind_of(Symbol word) const {
    return index_of(word) < keywords_.size() ? keywords_[index_of(word)] : TokenKind::kIdentifier;
  }
  std::optional<Op> operator_of(Symbol word) const {
    return index_of(word) < operators_.size() ? operators_[index_of(word)] : std::nullopt;
  }

  SymbolTable& symbols;
  RecentWords recent_words;

 private:
  std::vector<TokenKind> keywords_;
  std::vector<std::optional<Op>> operators_;
};

bool is_name_character(char c);
bool is_identifier(std::string_view text);

/// Cuts one file into tokens. A directive is one token; obeying it is the preprocessor's job.
/// Bad text throws a `Failure`, after which the lexer goes on behind it.
class Lexer {
 public:
  Lexer(const SourceFile& file, Vocabulary& vocabulary);

  Token next();
  /// Reads up to the first token that is an error or the preprocessor's to obey, and gives the end
  /// of those before it. A tight loop parses a tenth faster than a call for each token.
  Token* read_plain(std::span<Token> room);
  /// Passes over lines, which need not be valid, up to the next directive other than `#define`.
  Token next_conditional();
  const SourceFile& file() const { return *file_; }

  /// What is wrong with the latest directive. It is a token all the same, so that the conditionals
  /// after it still pair up.
  std::optional<Diagnostic> complaint;

 private:
  Location location_of(const char* position) const;
  Token token(TokenKind kind, const char* start) const;
  Token text_token(TokenKind kind, const char* start, std::string_view text) const;
  /// The word from `start` up to here.
  Symbol word_since(const char* start) const;

  /// True if it passed the end of a line.
  bool skip_space_and_comments();
  void skip_line();
  void skip_block_comment();

  Token next_or_error();
  Token word(const char* start);
  Token number_or_word(const char* start);
  Token number(const char* start, const char* digits, int base);
  Token string(const char* start);
  Token code_block(const char* start);
  Token label(const char* start);
  Token bang_operator(const char* start);
  Token dots(const char* start);
  std::optional<TokenKind> directive_here() const;
  Token directive(TokenKind kind);
  [[noreturn]] void reject_character(const char* start);

  const SourceFile* file_;
  Vocabulary* vocabulary_;
  const char* at_;
  const char* end_;
};

}  // namespace tablewright
