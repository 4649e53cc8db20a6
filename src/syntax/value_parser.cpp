#include "syntax/value_parser.h"

#include <string>

#include "base/limits.h"

namespace tablewright {

using enum TokenKind;
using Kind = Expr::Kind;

Exprs ValueParser::operands_since(std::size_t first) {
  const Exprs operands = arena_.copy(Exprs(stack_).subspan(first));
  stack_.resize(first);
  return operands;
}

Expr& ValueParser::begin(Expr::Kind kind) {
  return *new (arena_.room_for<Expr>()) Expr{.kind = kind, .start = tokens_.here()};
}

const Expr* ValueParser::end(Expr& expr) {
  expr.next = tokens_.here();
  return &expr;
}

const Expr* ValueParser::finish(const Expr& expr) { return end(*arena_.make(expr)); }

const Expr* ValueParser::finish(Expr expr, std::initializer_list<const Expr*> operands) {
  expr.operands = arena_.copy(Exprs(operands));
  return finish(expr);
}

const TypeSyntax* ValueParser::type() {
  const TokenCursor::Nesting nesting(tokens_);
  TypeSyntax result{TypeSyntax::Kind::kNamed, {tokens_.peek().text(), tokens_.here()}};
  if (tokens_.accept(kBit)) {
    result.kind = TypeSyntax::Kind::kBit;
  } else if (tokens_.accept(kInt)) {
    result.kind = TypeSyntax::Kind::kInt;
  } else if (tokens_.accept(kStringType) || tokens_.accept(kCode)) {
    result.kind = TypeSyntax::Kind::kString;
  } else if (tokens_.accept(kDag)) {
    result.kind = TypeSyntax::Kind::kDag;
  } else if (tokens_.accept(kBits)) {
    const Token opener = tokens_.expect(kLess, "and a width after 'bits'");
    const Token width = tokens_.expect(kInteger, "as the width");
    if (static_cast<std::uint64_t>(width.number) > limits::kBitWidth) {
      fail(width.where, "too-large", "a width must be from 0 to {}", limits::kBitWidth);
    }
    result.kind = TypeSyntax::Kind::kBits;
    result.width = static_cast<std::uint32_t>(width.number);
    tokens_.close(opener, kGreater);
  } else if (tokens_.accept(kList)) {
    const Token opener = tokens_.expect(kLess, "and an element type after 'list'");
    result.kind = TypeSyntax::Kind::kList;
    result.element = type();
    tokens_.close(opener, kGreater);
  } else if (!tokens_.accept(kIdentifier)) {
    fail(tokens_.unexpected("a type"));
  }
  return arena_.make(result);
}

bool ValueParser::at_end_of_name() const {
  return tokens_.at(kColon) || tokens_.at(kSemicolon) || tokens_.at(kOpenBrace);
}

const Expr* ValueParser::record_name() {
  return at_end_of_name() ? nullptr : value(Braces::kEndValue);
}

const Expr* ValueParser::value(Braces braces) {
  TokenCursor::Nesting nesting(tokens_);
  for (const Expr* result = simple_value();; nesting.deepen()) {
    if (tokens_.at(kOpenBrace) && braces == Braces::kSlice) {
      const Token opener = tokens_.take();
      const std::size_t first = stack_.size();
      stack_.push_back(result);
      for (const Expr* range : ranges(opener, kCloseBrace)) stack_.push_back(range);
      result = finish({.kind = Kind::kBitSlice,
                       .start = result->start,
                       .mark = opener.where,
                       .operands = operands_since(first)});
    } else if (tokens_.at(kOpenBracket)) {
      result = subscript(result);
    } else if (tokens_.accept(kDot)) {
      const Name field = tokens_.expect_name("of a field after '.'");
      result = finish(
          {.kind = Kind::kField, .start = result->start, .mark = field.where, .text = field.symbol},
          {result});
    } else if (tokens_.at(kPaste)) {
      result = paste(result);
    } else {
      return result;
    }
  }
}

const Expr* ValueParser::simple_value() {
  const Token& token = tokens_.peek();
  const auto literal = [&](Kind kind, std::int64_t number) {
    Expr& result = begin(kind);
    result.width = token.digits;
    result.text = kind == Kind::kCode ? token.text() : Symbol::kNone;
    result.number = number;
    tokens_.take();
    return end(result);
  };
  switch (token.kind) {
    case kIdentifier:
      return name_or_instance();
    case kInteger:
      return literal(Kind::kInteger, token.number);
    case kTrue:
    case kFalse:
      return literal(Kind::kInteger, token.kind == kTrue ? 1 : 0);
    case kBinary:
      return literal(Kind::kBinary, token.number);
    case kCodeBlock:
      return literal(Kind::kCode, 0);
    case kQuestion:
      return literal(Kind::kUnset, 0);
    case kString:
      return string();
    case kOpenBrace:
      return bit_list();
    case kOpenBracket:
      return list();
    case kOpenParen:
      return dag();
    case kOperator:
      return operation();
    default:
      fail(tokens_.unexpected("a value"));
  }
}

const Expr* ValueParser::string() {
  Expr& result = begin(Kind::kString);
  result.text = tokens_.take().text();
  if (tokens_.at(kString)) {
    SymbolTable& symbols = tokens_.source().symbols();
    std::string joined(symbols[result.text]);
    while (tokens_.at(kString)) joined += symbols[tokens_.take().text()];
    result.text = symbols.intern(joined);
  }
  return end(result);
}

const Expr* ValueParser::name_or_instance() {
  Expr& result = begin(Kind::kIdentifier);
  result.text = tokens_.take().text();
  if (tokens_.at(kLess)) {
    const std::size_t first = stack_.size();
    template_arguments();
    result.kind = Kind::kInstance;
    result.operands = operands_since(first);
  }
  return end(result);
}

Exprs ValueParser::parents() {
  const std::size_t first = stack_.size();
  do {
    if (!tokens_.at(kIdentifier)) fail(tokens_.unexpected("the name of a parent"));
    stack_.push_back(name_or_instance());
  } while (tokens_.accept(kComma));
  return operands_since(first);
}

void ValueParser::template_arguments() {
  const Token opener = tokens_.take();
  if (tokens_.accept(kGreater)) return;
  do {
    stack_.push_back(template_argument());
  } while (tokens_.accept(kComma));
  tokens_.close(opener, kGreater);
}

const Expr* ValueParser::template_argument() {
  const Expr* first = value();
  if (!tokens_.accept(kEquals)) return first;
  if (first->kind != Kind::kIdentifier && first->kind != Kind::kString) {
    fail(first->start, "syntax", "only the name of a template argument may stand before '='");
  }
  return finish({.kind = Kind::kNamed, .start = first->start, .text = first->text}, {value()});
}

const Expr* ValueParser::bit_list() {
  const Token opener = tokens_.take();
  const std::size_t first = stack_.size();
  for (bool more = !tokens_.at(kCloseBrace); more; more = tokens_.accept(kComma)) {
    stack_.push_back(value());
  }
  tokens_.close(opener, kCloseBrace);
  return finish({.kind = Kind::kBitList, .start = opener.where, .operands = operands_since(first)});
}

const Expr* ValueParser::list() {
  Expr& result = begin(Kind::kList);
  const Token opener = tokens_.take();
  const std::size_t first = stack_.size();
  while (!tokens_.at(kCloseBracket)) {
    stack_.push_back(value());
    if (!tokens_.accept(kComma)) break;
  }
  tokens_.close(opener, kCloseBracket);
  result.operands = operands_since(first);
  if (tokens_.at(kLess)) {
    const Token angle = tokens_.take();
    result.type = type();
    tokens_.close(angle, kGreater);
  }
  return end(result);
}

const Expr* ValueParser::dag() {
  const Token opener = tokens_.take();
  const Token& head = tokens_.peek();
  const bool yields_operator =
      head.kind == kOperator && (head.op == Op::kCast || head.op == Op::kGetDagOp);
  if (!yields_operator && !tokens_.at(kIdentifier) && !tokens_.at(kQuestion) &&
      !tokens_.at(kOpenBracket)) {
    fail(tokens_.unexpected("the dag's operator"));
  }
  const std::size_t first = stack_.size();
  const Expr* part = labelled(value());
  stack_.push_back(part);
  for (bool more = !tokens_.at(kCloseParen); more; more = tokens_.accept(kComma)) {
    if (tokens_.at(kLabel)) {
      const Token label = tokens_.take();
      part = finish({.kind = Kind::kNamed, .start = label.where, .text = label.text()},
                    {finish({.kind = Kind::kUnset, .start = label.where})});
    } else {
      part = labelled(value());
    }
    stack_.push_back(part);
  }
  tokens_.close(opener, kCloseParen);
  return finish({.kind = Kind::kDag, .start = opener.where, .operands = operands_since(first)});
}

const Expr* ValueParser::labelled(const Expr* part) {
  if (!tokens_.accept(kColon)) return part;
  const Token label = tokens_.expect(kLabel, "after ':' in a dag");
  return finish({.kind = Kind::kNamed, .start = part->start, .text = label.text()}, {part});
}

const Expr* ValueParser::operation() {
  const Token name = tokens_.take();
  Expr result{
      .kind = Kind::kOperator, .op = name.op, .start = name.where, .type = operator_type(name.op)};
  const Token opener = tokens_.expect(kOpenParen, "after the operator");
  const std::size_t first = stack_.size();
  if (name.op == Op::kCond || name.op == Op::kSwitch) {
    arms(name.op);
  } else {
    bool more = name.op != Op::kInstances || !tokens_.at(kCloseParen);
    for (; more; more = tokens_.accept(kComma)) {
      stack_.push_back(value());
    }
  }
  tokens_.close(opener, kCloseParen);
  result.operands = operands_since(first);
  return finish(result);
}

const TypeSyntax* ValueParser::operator_type(Op op) {
  const bool required = op == Op::kCast || op == Op::kIsA || op == Op::kExists ||
                        op == Op::kInstances || op == Op::kGetDagArg;
  if (!required && !(op == Op::kGetDagOp && tokens_.at(kLess))) return nullptr;
  const Token opener = tokens_.expect(kLess, "and a type after this operator");
  if (tokens_.at(kCode))
    fail(tokens_.here(), "syntax", "an operator takes 'string' in place of 'code'");
  const TypeSyntax* result = type();
  tokens_.close(opener, kGreater);
  return result;
}

/// `test: value, ...`. A `!switch` has a key before them and a default after them.
void ValueParser::arms(Op op) {
  if (op == Op::kSwitch) {
    stack_.push_back(value());
    tokens_.expect(kComma, "after the key");
  }
  while (op == Op::kSwitch || !tokens_.at(kCloseParen)) {
    stack_.push_back(value());
    if (op == Op::kSwitch && tokens_.at(kCloseParen)) return;
    tokens_.expect(kColon, "and this case's value");
    stack_.push_back(value());
    if (op == Op::kSwitch) {
      tokens_.expect(kComma, "and another case or the default value");
    } else if (!tokens_.accept(kComma)) {
      return;
    }
  }
}

const Expr* ValueParser::subscript(const Expr* list) {
  const Token opener = tokens_.take();
  const std::size_t first = stack_.size();
  stack_.push_back(list);
  Kind kind = Kind::kSubscript;
  do {
    stack_.push_back(value_or_range());
    if (!tokens_.accept(kComma)) break;
    kind = Kind::kListSlice;
  } while (!tokens_.at(kCloseBracket));
  tokens_.close(opener, kCloseBracket);
  return finish({.kind = kind,
                 .start = list->start,
                 .mark = opener.where,
                 .operands = operands_since(first)});
}

const Expr* ValueParser::paste(const Expr* left) {
  const Expr result{.kind = Kind::kPaste, .start = left->start, .mark = tokens_.take().where};
  return at_end_of_name() ? finish(result, {left})
                          : finish(result, {left, value(Braces::kEndValue)});
}

const Expr* ValueParser::value_or_range() {
  const Expr* from = value();
  const Expr range{.kind = Kind::kRange, .start = from->start};
  if (tokens_.accept(kEllipsis) || tokens_.accept(kMinus)) return finish(range, {from, value()});
  if (!tokens_.at(kInteger)) return from;
  const Token to = tokens_.take();  // In `7-4` the lexer took the dash for a sign.
  if (to.number > 0 || to.number == INT64_MIN) {
    fail(to.where, "syntax", "expected ',' or '...' before this number");
  }
  return finish(range,
                {from, finish({.kind = Kind::kInteger, .start = to.where, .number = -to.number})});
}

Exprs ValueParser::ranges(const Token& opener, TokenKind closer) {
  const std::size_t first = stack_.size();
  do {
    stack_.push_back(value_or_range());
  } while (tokens_.accept(kComma));
  tokens_.close(opener, closer);
  return operands_since(first);
}

const Expr* ValueParser::loop_values() {
  if (!tokens_.at(kOpenBrace)) return value_or_range();
  const Token opener = tokens_.take();
  return finish(
      {.kind = Kind::kRangeList, .start = opener.where, .operands = ranges(opener, kCloseBrace)});
}

}  // namespace tablewright
