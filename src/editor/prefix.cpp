#include "editor/prefix.h"

#include "base/text.h"

namespace tablewright::editor {
namespace {

constexpr Location kPrefixStart{1};
constexpr Lexeme kNoLexeme{TokenKind::kEnd, kPrefixStart, ""};

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace

Prefix::Prefix(const Document& document, std::size_t offset)
    : text_(document.text_of({0, offset})),
      lexemes_(lexemes_of({.text = text_, .start = kPrefixStart})) {}

const Lexeme& Prefix::from_end(std::size_t i) const {
  return i < lexemes_.size() ? lexemes_[lexemes_.size() - 1 - i] : kNoLexeme;
}

Span Prefix::span_of(const Lexeme& it) {
  const std::size_t begin =
      static_cast<std::size_t>(it.where) - static_cast<std::size_t>(kPrefixStart);
  return {begin, begin + it.text.size()};
}

/// What has not ended is no token, and so lies behind the last one.
bool Prefix::ends_in_text() const {
  const std::string_view rest = std::string_view(text_).substr(span_of(from_end(0)).end);
  const std::string_view line = rest.substr(rest.rfind('\n') + 1);
  const std::size_t comment = rest.rfind("/*");
  return contains(line, "//") || contains(line, "\"") || trimmed(rest).starts_with("[{") ||
         (comment != std::string_view::npos && !contains(rest.substr(comment), "*/"));
}

TokenKind Prefix::heir(std::size_t i) const {
  using enum TokenKind;
  if (from_end(i).kind != kColon && from_end(i).kind != kComma) return kEnd;
  for (int depth = 0; depth >= 0; ++i) {
    const TokenKind kind = from_end(i).kind;
    if (kind == kEnd || kind == kSemicolon || kind == kLet) break;
    if (kind == kClass || kind == kDef || kind == kDefm || kind == kMulticlass) return kind;
    depth -= depth_change(kind);
  }
  return kEnd;
}

bool Prefix::ends_in_let() const {
  using enum TokenKind;
  if (from_end(0).kind != kComma) return from_end(0).kind == kLet;
  for (std::size_t i = 0;; i = opener_of(i) + 1) {
    const TokenKind kind = from_end(i).kind;
    if (kind == kEnd || kind == kSemicolon || kind == kIn || depth_change(kind) > 0) return false;
    if (kind == kLet) return true;
  }
}

std::size_t Prefix::opener_of(std::size_t i) const {
  for (int depth = 0; i < lexemes_.size() && (depth += depth_change(from_end(i).kind)) < 0;) ++i;
  return i;
}

}  // namespace tablewright::editor
