// The syntax tree: what was written, with no name looked up and nothing evaluated.
#pragma once

#include <cstdint>
#include <span>
#include <variant>

#include "base/location.h"
#include "base/operators.h"
#include "base/symbols.h"

namespace tablewright {

struct Diagnostic;

struct Name {
  Symbol symbol = Symbol::kNone;
  Location where = Location::kNowhere;
};

struct TypeSyntax {
  enum class Kind : std::uint8_t { kBit, kBits, kInt, kString, kDag, kList, kNamed };

  Kind kind;
  /// The place of any type, and the symbol of a class or an alias.
  Name name;
  std::uint32_t width = 0;
  const TypeSyntax* element = nullptr;
};

struct Expr;
using Exprs = std::span<const Expr* const>;

struct Expr {
  enum class Kind : std::uint8_t {
    kUnset,
    kInteger,
    /// `number`, in `width` bits.
    kBinary,
    kString,
    kCode,
    kIdentifier,
    /// `text<operands>`; also a parent, with or without arguments.
    kInstance,
    /// `{operands}`
    kBitList,
    /// `[operands]<type>`
    kList,
    /// `(operands)`, the first being the operator.
    kDag,
    /// `!op<type>(operands)`. The pairs of `!cond` and `!switch` are flattened.
    kOperator,
    /// `first{rest}`
    kBitSlice,
    /// `first[second]`, with no comma.
    kSubscript,
    /// `first[rest]`
    kListSlice,
    /// `first.text`
    kField,
    /// `first # second`. The second may be missing.
    kPaste,
    /// `first...second`, in a slice or a `foreach`.
    kRange,
    /// `{operands}` in a `foreach`.
    kRangeList,
    /// `first:$text` in a dag, or `text = first` among template arguments.
    kNamed,
  };

  Kind kind;
  Op op = {};
  std::uint16_t width = 0;
  Location start = Location::kNowhere;
  /// The token that makes a suffix what it is: its `{`, `[`, `#` or field name.
  Location mark = Location::kNowhere;
  /// The token after it, where the reference places many of its errors.
  Location next = Location::kNowhere;
  Symbol text = Symbol::kNone;
  std::int64_t number = 0;
  const TypeSyntax* type = nullptr;
  Exprs operands = {};

  const Expr& operator[](std::size_t i) const { return *operands[i]; }
};

struct Statement;
using Statements = std::span<const Statement* const>;

/// A field or a template argument.
struct Declaration {
  bool has_field_keyword;
  const TypeSyntax* type;
  Name name;
  /// May be null.
  const Expr* value;
};

/// One `Field{bits} = value`, in a body or before `in`.
struct Assignment {
  enum class Mode : std::uint8_t { kReplace, kAppend, kPrepend };

  Mode mode;
  Name field;
  Exprs bits;
  const Expr* value;
};

struct ClassSyntax {
  Name name;
  std::span<const Declaration> parameters;
  Exprs parents;
  Statements body;
};
struct MulticlassSyntax : ClassSyntax {};

struct DefSyntax {
  /// If so, the record's place is that of its name, and otherwise that of the keyword.
  bool starts_with_word;
  /// Null for an unnamed one.
  const Expr* name;
  Exprs parents;
  Statements body;
};
struct DefmSyntax {
  const Expr* name;
  Exprs parents;
};
struct DefsetSyntax {
  const TypeSyntax* type;
  Name name;
  Statements body;
};
struct DeftypeSyntax {
  Name name;
  const TypeSyntax* type;
};
struct DefvarSyntax {
  Name name;
  const Expr* value;
};
struct ForeachSyntax {
  Name iterator;
  const Expr* values;
  Statements body;
};
struct IfSyntax {
  const Expr* condition;
  Statements then_body;
  Statements else_body;
};
struct LetSyntax {
  std::span<const Assignment> assignments;
  /// Only braces open a scope for `defvar`.
  bool braced;
  Statements body;
};
struct AssertSyntax {
  const Expr* condition;
  const Expr* message;
};
struct DumpSyntax {
  const Expr* message;
};
/// Text that did not parse. It keeps its place, so that errors come out in the order of the source.
struct InvalidSyntax {
  /// Null if an earlier error already explains it.
  const Diagnostic* problem;
  /// The words that start the names of what it would have defined.
  std::span<const Symbol> names;
  /// Whether it stands for text that could not be read, and that may have defined any name.
  bool is_gap = false;
};

struct Statement {
  Location where;
  /// `Declaration` and `Assignment` occur only in the body of a class or a `def`.
  std::variant<ClassSyntax, MulticlassSyntax, DefSyntax, DefmSyntax, DefsetSyntax, DeftypeSyntax,
               DefvarSyntax, ForeachSyntax, IfSyntax, LetSyntax, AssertSyntax, DumpSyntax,
               Declaration, Assignment, InvalidSyntax>
      syntax;
  /// Just behind its `;` or `}`. Without one it reaches to the next token.
  Location end = Location::kNowhere;
};

}  // namespace tablewright
