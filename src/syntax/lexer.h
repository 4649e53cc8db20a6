#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/source_files.h"
#include "syntax/recent_words.h"
#include "syntax/token.h"

namespace tablewright {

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

bool is_identifier(std::string_view text);

/// Cuts one file into tokens. A directive is one token; obeying it is the preprocessor's job.
/// Bad text throws a `Failure`, after which the lexer goes on behind it.
class Lexer {
 public:
  Lexer(const SourceFile& file, Vocabulary& vocabulary);

  Token next();
  /// The next token if it is a word or a mark that cannot fail and that the preprocessor passes on,
  /// as nine in ten are. Otherwise a `kError`, and nothing has been read.
  Token next_if_plain();
  /// Passes over lines, which need not be valid, up to the next directive other than `#define`.
  Token next_conditional();
  const SourceFile& file() const { return *file_; }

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

  Token plain_word(const char* start);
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
