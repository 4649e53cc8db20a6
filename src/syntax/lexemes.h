// A file's tokens with their text, for whoever looks at it as it is written. No directive is
// obeyed.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "base/source_files.h"
#include "syntax/lexer.h"

namespace tablewright {

struct Lexeme {
  TokenKind kind;
  Location where;
  /// As written.
  std::string_view text;

  Location end() const { return where + text.size(); }
};

using Lexemes = std::span<const Lexeme>;

/// What is no token is left out, since what `#ifdef` skips need not be valid.
std::vector<Lexeme> lexemes_of(const SourceFile& file);

/// Of the string, code block or word that `text` starts with, or else 1.
std::size_t token_length(std::string_view text);

/// As `text.find`, but never within a longer name.
std::size_t find_word(std::string_view text, std::string_view word, std::size_t from = 0);

/// 1 for any opening bracket, and -1 for any closing one.
int depth_change(TokenKind kind);

}  // namespace tablewright
