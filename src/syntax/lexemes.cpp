#include "syntax/lexemes.h"

#include <algorithm>

#include "base/diagnostics.h"

namespace tablewright {

std::size_t token_length(std::string_view text) {
  std::size_t end = 1;
  if (text.starts_with("[{")) {
    end = std::min(text.find("}]", 2), text.size()) + 2;
  } else if (text.starts_with('"')) {
    const std::string_view line = text.substr(0, text.find('\n'));
    while (end < line.size() && line[end] != '"') end += line[end] == '\\' ? 2 : 1;
    end = std::min(end + 1, line.size());
  } else if (text.substr(0, 1).find_first_of("$!#+-") == 0 ||
             (!text.empty() && is_name_character(text.front()))) {
    while (end < text.size() && is_name_character(text[end])) ++end;
  }
  return std::min(end, text.size());
}

std::size_t find_word(std::string_view text, std::string_view word, std::size_t from) {
  const auto splits_name = [&](std::size_t at) {
    return at > 0 && at < text.size() && is_name_character(text[at - 1]) &&
           is_name_character(text[at]);
  };
  std::size_t at = text.find(word, from);
  while (at != std::string_view::npos && (splits_name(at) || splits_name(at + word.size())))
    at = text.find(word, at + 1);
  return at;
}

std::vector<Lexeme> lexemes_of(const SourceFile& file) {
  SymbolTable symbols;
  Vocabulary vocabulary(symbols);
  Lexer lexer(file, vocabulary);
  std::vector<Lexeme> lexemes;
  const auto read_on = [&] {
    for (Token token = lexer.next(); token.kind != TokenKind::kEnd; token = lexer.next()) {
      const std::string_view rest = file.text.substr(file.offset_of(token.where));
      const std::size_t length =
          token.kind >= TokenKind::kColon ? spelling_of(token.kind).size() : token_length(rest);
      lexemes.push_back({token.kind, token.where, rest.substr(0, length)});
    }
  };
  while (!Diagnostics().attempt(read_on)) {
  }
  return lexemes;
}

int depth_change(TokenKind kind) {
  using enum TokenKind;
  if (kind == kLess || kind == kOpenParen || kind == kOpenBracket || kind == kOpenBrace) return 1;
  const bool closes =
      kind == kGreater || kind == kCloseParen || kind == kCloseBracket || kind == kCloseBrace;
  return closes ? -1 : 0;
}

}  // namespace tablewright
