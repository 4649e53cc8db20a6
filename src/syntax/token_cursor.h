#pragma once

#include <array>
#include <string_view>

#include "syntax/preprocessor.h"
#include "syntax/tree.h"

namespace tablewright {

/// The parsers' one token of lookahead.
class TokenCursor {
 public:
  /// Counts one level of nesting while it lives, and refuses too many.
  class Nesting {
   public:
    explicit Nesting(TokenCursor& cursor) : cursor_(cursor), outer_(cursor.depth_) { deepen(); }
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;
    ~Nesting() { cursor_.depth_ = outer_; }
    void deepen();

   private:
    TokenCursor& cursor_;
    std::size_t outer_;
  };

  explicit TokenCursor(Preprocessor& source) : source_(source) { refill(); }
  TokenCursor(const TokenCursor&) = delete;
  TokenCursor& operator=(const TokenCursor&) = delete;

  const Token& peek() const { return *next_; }
  bool at(TokenKind kind) const { return peek().kind == kind; }
  Location here() const { return peek().where; }
  const Token& previous() const { return next_[-1]; }
  /// How many `{` are open before the next token.
  int open_braces() const { return open_braces_; }
  Preprocessor& source() const { return source_; }

  Token take() {
    advance();
    return previous();
  }
  bool accept(TokenKind kind) {
    if (!at(kind)) return false;
    advance();
    return true;
  }
  /// `purpose` completes "expected ';' ...".
  Token expect(TokenKind kind, std::string_view purpose) {
    if (!at(kind)) reject(kind, purpose);
    return take();
  }
  Name expect_name(std::string_view purpose) {
    const Token name = expect(TokenKind::kIdentifier, purpose);
    return {name.text(), name.where};
  }
  /// Ends the list that `opener` began.
  void close(const Token& opener, TokenKind closer) {
    if (!accept(closer)) reject_unclosed(opener, closer);
  }

  /// "expected `wanted`, but found ...", or the lexer's own complaint about the next token.
  Diagnostic unexpected(std::string_view wanted) const;

 private:
  void advance() {
    open_braces_ += int{at(TokenKind::kOpenBrace)} - int{at(TokenKind::kCloseBrace)};
    if (++next_ == end_) refill();
  }
  void refill();
  [[noreturn]] void reject(TokenKind wanted, std::string_view purpose) const;
  [[noreturn]] void reject_unclosed(const Token& opener, TokenKind closer) const;

  Preprocessor& source_;
  /// The last of those that were read before, and then those that were read at once.
  std::array<Token, 128> tokens_{};
  const Token* next_ = &tokens_[1];
  const Token* end_ = next_;
  int open_braces_ = 0;
  std::size_t depth_ = 0;
};

}  // namespace tablewright
