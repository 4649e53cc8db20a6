#pragma once

#include <vector>

#include "base/arena.h"
#include "syntax/token_cursor.h"
#include "syntax/tree.h"

namespace tablewright {

/// Parses types and values. A syntax error throws a `Failure`.
class ValueParser {
 public:
  ValueParser(TokenCursor& tokens, Arena& arena) : tokens_(tokens), arena_(arena) {}

  const TypeSyntax* type();
  const Expr* value() { return value(Braces::kSlice); }
  /// A record's name, before which `{` opens the body. Null if there is none.
  const Expr* record_name();
  /// `A<1>, B`
  Exprs parents();
  /// `7...4, 0` and the token that closes `opener`.
  Exprs ranges(const Token& opener, TokenKind closer);
  /// What a `foreach` runs over.
  const Expr* loop_values();

 private:
  enum class Braces : bool { kSlice, kEndValue };

  const Expr* value(Braces braces);
  const Expr* simple_value();
  const Expr* string();
  const Expr* name_or_instance();
  void template_arguments();
  const Expr* template_argument();
  const Expr* bit_list();
  const Expr* list();
  const Expr* dag();
  const Expr* labelled(const Expr* part);
  const Expr* operation();
  const TypeSyntax* operator_type(Op op);
  void arms(Op op);
  const Expr* subscript(const Expr* list);
  const Expr* paste(const Expr* left);
  const Expr* value_or_range();
  bool at_end_of_name() const;

  /// The operands pushed since `first`, moved to the arena.
  Exprs operands_since(std::size_t first);
  /// A value that starts at the next token, to be filled in where it lies and then ended.
  Expr& begin(Expr::Kind kind);
  const Expr* end(Expr& expr);
  /// The same in one step, which costs a copy.
  const Expr* finish(const Expr& expr);
  const Expr* finish(Expr expr, std::initializer_list<const Expr*> operands);

  TokenCursor& tokens_;
  Arena& arena_;
  /// The operands of all the values that are being parsed, innermost last.
  std::vector<const Expr*> stack_;
};

}  // namespace tablewright
