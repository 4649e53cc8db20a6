#include "syntax/token_cursor.h"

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
  return error(here(), "syntax", "expected {}, but found {}", wanted,
               describe(peek(), source_.symbols()));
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
