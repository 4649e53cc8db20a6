#pragma once

#include <deque>
#include <vector>

#include "base/arena.h"
#include "syntax/token_cursor.h"
#include "syntax/tree.h"
#include "syntax/value_parser.h"

namespace tablewright {

/// Parses statements. One that does not parse becomes an `InvalidSyntax`, and parsing goes on.
class Parser {
 public:
  explicit Parser(Preprocessor& source) : tokens_(source), values_(tokens_, arena_) {}

  /// The next top-level statement, or null at the end. It lives until the next call, which reuses
  /// its memory while that is still in the cache.
  const Statement* next();

 private:
  using Syntax = decltype(Statement::syntax);
  using Rule = Syntax (Parser::*)();

  const Statement* recovering(Rule rule);
  const Diagnostic* keep(Diagnostic problem);
  const Statement* invalid(Diagnostic problem);
  /// Gives the names that the statement would have defined.
  std::span<const Symbol> skip_rest_of_statement(int open_braces);
  bool at_next_statement() const;
  bool at_gap() const { return tokens_.at(TokenKind::kError) && tokens_.source().is_gap(); }

  Syntax statement();
  Syntax body_item();
  Syntax multiclass_item();
  Statements braced(Rule rule);
  Statements block_or_statement();
  Statements record_body();

  ClassSyntax class_head(std::string_view purpose);
  Syntax class_statement();
  Syntax multiclass_statement();
  const Expr* record_name();
  Syntax def_statement();
  Syntax defm_statement();
  Syntax defset_statement();
  Syntax deftype_statement();
  Syntax defvar_statement();
  Syntax foreach_statement();
  Syntax if_statement();
  Syntax let_statement();
  Syntax assert_statement();
  Syntax dump_statement();
  Declaration declaration();
  Assignment assignment();
  Name defined_name(std::string_view purpose);
  template <typename Parsed>
  Syntax terminated(const Parsed& parsed);

  Arena arena_;
  TokenCursor tokens_;
  ValueParser values_;
  std::deque<Diagnostic> problems_;
  /// What the innermost statement defines, once that is known.
  Symbol defining_ = Symbol::kNone;
  bool end_explained_ = false;
};

}  // namespace tablewright
