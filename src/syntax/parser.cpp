#include "syntax/parser.h"

#include <absl/container/inlined_vector.h>

#include "base/names.h"

namespace tablewright {
namespace {

using enum TokenKind;

constexpr auto kStatementKeywords = std::to_array<std::string_view>(
    {"assert", "class", "def", "defm", "defset", "deftype", "defvar", "dump", "foreach", "if",
     "include", "let", "multiclass"});

/// Keywords that occur only at the start of a statement outside any record's body.
bool starts_definition(TokenKind kind) {
  return kind == kClass || kind == kDef || kind == kDefm || kind == kMulticlass;
}

bool starts_other_statement(TokenKind kind) {
  return kind == kAssert || kind == kDefset || kind == kDeftype || kind == kDefvar ||
         kind == kDump || kind == kForeach || kind == kIf || kind == kLet;
}

}  // namespace

const Statement* Parser::next() {
  arena_.clear();
  if (tokens_.at(kEnd)) return nullptr;
  const Statement* parsed = recovering(&Parser::statement);
  if (std::holds_alternative<InvalidSyntax>(parsed->syntax)) tokens_.accept(kCloseBrace);
  return parsed;
}

const Statement* Parser::recovering(Rule rule) {
  const Location start = tokens_.here();
  const int open_braces = tokens_.open_braces();
  const Symbol outer = std::exchange(defining_, Symbol::kNone);
  Statement* parsed = nullptr;
  try {
    const TokenCursor::Nesting nesting(tokens_);
    parsed = new (arena_.room_for<Statement>()) Statement{start, (this->*rule)()};
  } catch (Failure& failure) {
    const Diagnostic* problem = keep(std::move(failure.diagnostic));
    const bool is_at_start = tokens_.here() == start;
    InvalidSyntax invalid{.problem = problem, .is_gap = is_at_start && at_gap()};
    if (is_at_start && (invalid.is_gap || at_next_statement())) tokens_.take();  // Always move on.
    if (!invalid.is_gap) invalid.names = skip_rest_of_statement(open_braces);
    end_explained_ |= tokens_.at(kEnd);
    parsed = arena_.make(Statement{start, invalid});
  }
  const Token& last = tokens_.previous();
  parsed->end =
      last.kind == kSemicolon || last.kind == kCloseBrace ? last.where + 1 : tokens_.here();
  defining_ = outer;
  return parsed;
}

const Diagnostic* Parser::keep(Diagnostic problem) {
  // Once the input has run out, every open block would complain.
  const Diagnostic* kept = end_explained_ ? nullptr : &problems_.emplace_back(std::move(problem));
  end_explained_ = tokens_.at(kEnd) || tokens_.source().has_given_up();
  return kept;
}

const Statement* Parser::invalid(Diagnostic problem) {
  const Location where = problem.where;
  return arena_.make(Statement{where, InvalidSyntax{keep(std::move(problem)), {}}});
}

bool Parser::at_next_statement() const {
  const TokenKind before = tokens_.previous().kind;
  // What follows these is a body, which would miss its iterator or its `let` if it ran alone.
  if (before == kIn || before == kThen || before == kElse) return false;
  const TokenKind kind = tokens_.peek().kind;
  return starts_definition(kind) || at_gap() ||
         (before == kCloseBrace && starts_other_statement(kind));
}

std::span<const Symbol> Parser::skip_rest_of_statement(int open_braces) {
  std::vector<Symbol> names{defining_};
  for (;;) {
    const bool outermost = tokens_.open_braces() <= open_braces;
    if (tokens_.at(kEnd) || (outermost && (tokens_.at(kCloseBrace) || at_next_statement()))) break;
    const TokenKind skipped = tokens_.take().kind;
    if (outermost && skipped == kSemicolon && !tokens_.at(kElse)) break;
    if (starts_definition(skipped) && tokens_.at(kIdentifier))
      names.push_back(tokens_.peek().text());
  }
  return arena_.copy(std::span<const Symbol>(names));
}

Parser::Syntax Parser::statement() {
  if (tokens_.accept(kDef)) return def_statement();
  if (tokens_.accept(kDefm)) return defm_statement();
  if (tokens_.accept(kLet)) return let_statement();
  if (tokens_.accept(kClass)) return class_statement();
  if (tokens_.accept(kMulticlass)) return multiclass_statement();
  if (tokens_.accept(kDefvar)) return defvar_statement();
  if (tokens_.accept(kForeach)) return foreach_statement();
  if (tokens_.accept(kIf)) return if_statement();
  if (tokens_.accept(kDefset)) return defset_statement();
  if (tokens_.accept(kDeftype)) return deftype_statement();
  if (tokens_.accept(kAssert)) return assert_statement();
  if (tokens_.accept(kDump)) return dump_statement();
  if (tokens_.at(kSemicolon) && tokens_.previous().kind == kCloseBrace) {
    fail(tokens_.here(), "syntax", "no ';' may follow the '}}' of a body");
  }
  Diagnostic problem = tokens_.unexpected("a statement");
  if (tokens_.at(kIdentifier)) {
    problem.suggestion =
        suggestion(tokens_.source().symbols()[tokens_.peek().text()], kStatementKeywords);
    problem.message += problem.suggestion.advice;
  }
  fail(std::move(problem));
}

template <typename Parsed>
Parser::Syntax Parser::terminated(const Parsed& parsed) {
  tokens_.expect(kSemicolon, "to end the statement");
  return parsed;
}

Parser::Syntax Parser::body_item() {
  if (tokens_.accept(kLet)) return terminated(assignment());
  if (tokens_.accept(kDefvar)) return defvar_statement();
  if (tokens_.accept(kAssert)) return assert_statement();
  if (tokens_.accept(kDump)) return dump_statement();
  return terminated(declaration());
}

Parser::Syntax Parser::multiclass_item() {
  if (tokens_.at(kDeftype))
    fail(tokens_.here(), "misplaced-statement", "a multiclass cannot hold a deftype");
  return statement();
}

Statements Parser::braced(Rule rule) {
  const Token opener = tokens_.take();
  absl::InlinedVector<const Statement*, 16> statements;
  // A definition in a record's body means that the body's `}` is missing.
  const auto ends = [&](TokenKind kind) {
    return kind == kCloseBrace || kind == kEnd ||
           (rule == &Parser::body_item && starts_definition(kind));
  };
  while (!ends(tokens_.peek().kind)) statements.push_back(recovering(rule));
  try {
    tokens_.close(opener, kCloseBrace);
  } catch (Failure& failure) {
    statements.push_back(invalid(std::move(failure.diagnostic)));
  }
  return arena_.copy(Statements(statements));
}

Statements Parser::block_or_statement() {
  if (tokens_.at(kOpenBrace)) return braced(&Parser::statement);
  return {arena_.make(recovering(&Parser::statement)), 1};
}

Statements Parser::record_body() {
  if (tokens_.accept(kSemicolon)) return {};
  if (!tokens_.at(kOpenBrace)) fail(tokens_.unexpected("':' and parents, '{' and a body, or ';'"));
  return braced(&Parser::body_item);
}

Name Parser::defined_name(std::string_view purpose) {
  const Name name = tokens_.expect_name(purpose);
  defining_ = name.symbol;
  return name;
}

ClassSyntax Parser::class_head(std::string_view purpose) {
  ClassSyntax head{.name = defined_name(purpose)};
  if (tokens_.at(kLess)) {
    const Token opener = tokens_.take();
    absl::InlinedVector<Declaration, 16> parameters;
    do {
      parameters.push_back(declaration());
    } while (tokens_.accept(kComma));
    tokens_.close(opener, kGreater);
    head.parameters = arena_.copy(std::span<const Declaration>(parameters));
  }
  if (tokens_.accept(kColon)) head.parents = values_.parents();
  return head;
}

Parser::Syntax Parser::class_statement() {
  ClassSyntax parsed = class_head("for the class");
  parsed.body = record_body();
  return parsed;
}

Parser::Syntax Parser::multiclass_statement() {
  MulticlassSyntax parsed{class_head("for the multiclass")};
  if (!parsed.parents.empty() && !tokens_.at(kOpenBrace)) return terminated(parsed);
  if (!tokens_.at(kOpenBrace)) fail(tokens_.unexpected("':' and parents, or '{' and a body"));
  parsed.body = braced(&Parser::multiclass_item);
  if (parsed.body.empty()) {
    const Diagnostic empty =
        error(tokens_.previous().where, "syntax", "a multiclass's body cannot be empty");
    parsed.body = {arena_.make(invalid(empty)), 1};
  }
  return parsed;
}

const Expr* Parser::record_name() {
  if (tokens_.at(kIdentifier)) defining_ = tokens_.peek().text();
  return values_.record_name();
}

Parser::Syntax Parser::def_statement() {
  DefSyntax parsed{.starts_with_word = tokens_.at(kIdentifier), .name = record_name()};
  if (tokens_.accept(kColon)) parsed.parents = values_.parents();
  parsed.body = record_body();
  return parsed;
}

Parser::Syntax Parser::defm_statement() {
  const Expr* name = record_name();
  tokens_.expect(kColon, "and a multiclass");
  return terminated(DefmSyntax{name, values_.parents()});
}

Parser::Syntax Parser::defset_statement() {
  const TypeSyntax* type = values_.type();
  const Name name = defined_name("for the set");
  tokens_.expect(kEquals, "after the set's name");
  if (!tokens_.at(kOpenBrace)) fail(tokens_.unexpected("'{' and the set's records"));
  return DefsetSyntax{type, name, braced(&Parser::statement)};
}

Parser::Syntax Parser::deftype_statement() {
  const Name name = defined_name("for the type");
  tokens_.expect(kEquals, "after the type's name");
  return terminated(DeftypeSyntax{name, values_.type()});
}

Parser::Syntax Parser::defvar_statement() {
  const Name name = defined_name("for the variable");
  tokens_.expect(kEquals, "after the variable's name");
  return terminated(DefvarSyntax{name, values_.value()});
}

Parser::Syntax Parser::foreach_statement() {
  const Name iterator = tokens_.expect_name("for the iterator");
  tokens_.expect(kEquals, "after the iterator's name");
  const Expr* values = values_.loop_values();
  tokens_.expect(kIn, "before the loop's body");
  return ForeachSyntax{iterator, values, block_or_statement()};
}

Parser::Syntax Parser::if_statement() {
  IfSyntax parsed{.condition = values_.value()};
  tokens_.expect(kThen, "after the condition");
  parsed.then_body = block_or_statement();
  if (tokens_.accept(kElse)) parsed.else_body = block_or_statement();
  return parsed;
}

Parser::Syntax Parser::let_statement() {
  absl::InlinedVector<Assignment, 8> assignments;
  do {
    assignments.push_back(assignment());
  } while (tokens_.accept(kComma));
  tokens_.expect(kIn, "after a 'let' that is outside any record's body");
  const bool has_braces = tokens_.at(kOpenBrace);
  return LetSyntax{arena_.copy(std::span<const Assignment>(assignments)), has_braces,
                   block_or_statement()};
}

Parser::Syntax Parser::assert_statement() {
  const Expr* condition = values_.value();
  tokens_.expect(kComma, "and a message after the condition");
  return terminated(AssertSyntax{condition, values_.value()});
}

Parser::Syntax Parser::dump_statement() { return terminated(DumpSyntax{values_.value()}); }

Declaration Parser::declaration() {
  const bool has_field_keyword = tokens_.accept(kField);
  const TypeSyntax* type = values_.type();
  const Name name = tokens_.expect_name("after the type");
  return {has_field_keyword, type, name, tokens_.accept(kEquals) ? values_.value() : nullptr};
}

Assignment Parser::assignment() {
  Assignment parsed{.mode = Assignment::Mode::kReplace, .field = tokens_.expect_name("of a field")};
  // `append` and `prepend` are not reserved: fields may be named so.
  if (tokens_.at(kIdentifier)) {
    const std::string_view word = tokens_.source().symbols()[parsed.field.symbol];
    if (word == "append" || word == "prepend") {
      parsed.mode = word == "append" ? Assignment::Mode::kAppend : Assignment::Mode::kPrepend;
      parsed.field = tokens_.expect_name("of a field");
    }
  }
  if (tokens_.at(kOpenBrace) || tokens_.at(kLess)) {
    const Token opener = tokens_.take();
    parsed.bits = values_.ranges(opener, opener.kind == kLess ? kGreater : kCloseBrace);
  }
  tokens_.expect(kEquals, "and the field's new value");
  parsed.value = values_.value();
  return parsed;
}

}  // namespace tablewright
