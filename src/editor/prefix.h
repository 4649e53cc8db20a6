// The tokens of a document that stand before the cursor, to be read backwards.
#pragma once

#include <string>
#include <vector>

#include "editor/document.h"
#include "syntax/lexemes.h"

namespace tablewright::editor {

class Prefix {
 public:
  Prefix(const Document& document, std::size_t offset);
  Prefix(const Prefix&) = delete;
  Prefix& operator=(const Prefix&) = delete;

  /// The last is number 0. Before the first come tokens of kind `kEnd`.
  const Lexeme& from_end(std::size_t i) const;
  static Span span_of(const Lexeme& it);

  /// Whether it ends within a comment, a string or a code block.
  bool ends_in_text() const;
  /// If a parent's name may follow token `i`, the keyword of what would inherit. Otherwise `kEnd`.
  TokenKind heir(std::size_t i = 0) const;
  /// Whether the name of a field to set may follow, as in `let a = 1, `.
  bool ends_in_let() const;
  /// The number of the bracket that the one at `i` closes.
  std::size_t opener_of(std::size_t i) const;

 private:
  std::string text_;
  std::vector<Lexeme> lexemes_;
};

}  // namespace tablewright::editor
