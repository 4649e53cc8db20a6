#include "syntax/token_cursor.h"

#include <algorithm>

#include "base/limits.h"

namespace tablewright {
namespace {

std::string describe(TokenKind kind) {
  const std::string_view spelling = spelling_of(kind);
  return kind < TokenKind::kColon ? std::string(spelling) : fmt::format("'{}'", spelling);
}

std::string describe(const Token& token, const SymbolTable& symbols) {
  if (token.kind == TokenKind::kIdentifier) return fmt::format("'{}'", symbols[token.text()]);
  if (token.kind == TokenKind::kOperator) return fmt::format("'!{}'", name_of(token.op));
  return (is_keyword(token.kind) ? "the keyword " : "") + describe(token.kind);
}

bool may_precede_statement(const Token& token) {
  using enum TokenKind;
  constexpr std::array kKinds{kSemicolon, kOpenBrace, kCloseBrace, kIn, kThen, kElse, kError};
  return token.where == Location::kNowhere || std::ranges::count(kKinds, token.kind) > 0;
}

}  // namespace

[[gnu::noinline]] void TokenCursor::refill() {
  tokens_[0] = previous();
  next_ = &tokens_[1];
  end_ = source_.read(std::span(tokens_).subspan(1));
}

void TokenCursor::Nesting::deepen() {
  if (cursor_.depth_ == limits::kSyntaxDepth) {
    fail(cursor_.here(), "too-deep", "this nests more than {} deep", limits::kSyntaxDepth);
  }
  ++cursor_.depth_;
}

Diagnostic TokenCursor::unexpected(std::string_view wanted) const {
  if (at(TokenKind::kError)) return source_.problem();
  const std::string found = describe(peek(), source_.symbols());
  const SourceFiles& sources = source_.sources();
  // A statement may run on into another file, but far more often it is unfinished.
  if (!may_precede_statement(previous()) &&
      &sources.file_of(previous().where) != &sources.file_of(here())) {
    return error(previous().where, "syntax", "expected {} after this", wanted)
        .note(here(), "the text goes on here, with {}", found);
  }
  return error(here(), "syntax", "expected {}, but found {}", wanted, found);
}

void TokenCursor::reject(TokenKind wanted, std::string_view purpose) const {
  fail(unexpected(fmt::format("{} {}", describe(wanted), purpose)));
}

void TokenCursor::reject_unclosed(const Token& opener, TokenKind closer) const {
  Diagnostic problem = unexpected(describe(closer));
  if (!at(TokenKind::kError)) problem.note(opener.where, "to close this {}", describe(opener.kind));
  fail(std::move(problem));
}

}  // namespace tablewright
