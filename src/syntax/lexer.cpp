#include "syntax/lexer.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstring>
#include <string>
#include <utility>

#include "base/diagnostics.h"
#include "base/limits.h"
#include "base/names.h"

namespace tablewright {
namespace {

using enum TokenKind;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
constexpr bool is_hex_digit(char c) { return is_digit(c) || (is_letter(c) && (c | 0x20) <= 'f'); }
constexpr bool is_blank(char c) { return c == ' ' || c == '\t'; }
constexpr bool starts_word(char c) { return is_letter(c) || c == '_'; }

template <typename Compute>
constexpr auto by_character(Compute compute) {
  std::array<decltype(compute('a')), 256> table{};
  for (std::size_t i = 0; i < table.size(); ++i) table[i] = compute(static_cast<char>(i));
  return table;
}

constexpr auto kInWord = by_character([](char c) { return starts_word(c) || is_digit(c); });
constexpr bool continues_word(char c) { return kInWord[static_cast<unsigned char>(c)]; }

/// The zero byte behind the text ends every scan.
template <typename Predicate>
const char* skip(const char* position, Predicate matches) {
  while (matches(*position)) ++position;
  return position;
}

using Sixteen [[gnu::vector_size(16)]] = unsigned char;

/// The same, but sixteen characters at a time, so that no branch depends on a short run's length.
/// `matches` takes those, as well as one.
template <typename Predicate>
const char* skip_run(const char* position, const char* end, Predicate matches) {
  for (; std::endian::native == std::endian::little && end - position >= 16; position += 16) {
    Sixteen letters;
    std::memcpy(&letters, position, sizeof(letters));
    const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(~matches(letters));
    if ((low | high) == 0) continue;
    return position + (low == 0 ? 8 : 0) + std::countr_zero(low == 0 ? high : low) / 8;
  }
  return skip(position, [&](char c) { return matches(static_cast<unsigned char>(c)) != 0; });
}

const char* end_of_word(const char* position, const char* end) {
  return skip_run(position, end, [](auto c) {
    const decltype(c) letter = (c | 0x20) - 'a';
    const decltype(c) digit = c - '0';
    return (letter < 26) | (digit < 10) | (c == '_');
  });
}

template <typename Visit>
constexpr void for_each_kind(TokenKind first, TokenKind last, Visit visit) {
  for (auto i = static_cast<unsigned>(first); i <= static_cast<unsigned>(last); ++i) {
    visit(static_cast<TokenKind>(i));
  }
}

/// By character; `kError` for one that is no token of its own.
constexpr auto kPunctuation = [] {
  std::array<TokenKind, 256> kinds{};
  kinds.fill(kError);
  for_each_kind(kColon, kCloseBrace, [&](TokenKind kind) {
    if (spelling_of(kind).size() == 1)
      kinds[static_cast<unsigned char>(spelling_of(kind)[0])] = kind;
  });
  return kinds;
}();

/// The kind of token that a character starts whatever follows it, or else `kError`. But `[` may
/// start a code block.
constexpr auto kPlainKinds = by_character([](char c) {
  if (starts_word(c)) return kIdentifier;
  const bool may_start_more = std::string_view(".#+-").find(c) != std::string_view::npos;
  return may_start_more ? kError : kPunctuation[static_cast<unsigned char>(c)];
});

template <typename T>
void enter(std::vector<T>& by_symbol, Symbol symbol, T entry, T otherwise) {
  if (index_of(symbol) >= by_symbol.size()) by_symbol.resize(index_of(symbol) + 1, otherwise);
  by_symbol[index_of(symbol)] = entry;
}

std::optional<char> escaped_character(char c) {
  if (c == 'n') return '\n';
  if (c == 't') return '\t';
  if (c == '\\' || c == '"' || c == '\'') return c;
  return std::nullopt;
}

}  // namespace

Vocabulary::Vocabulary(SymbolTable& table) : symbols(table) {
  for_each_kind(kAssert, kTrue, [&](TokenKind kind) {
    enter(keywords_, symbols.intern(spelling_of(kind)), kind, kIdentifier);
  });
  for (std::size_t i = 0; i < kOperatorNames.size(); ++i) {
    enter<std::optional<Op>>(operators_, symbols.intern(kOperatorNames[i]), static_cast<Op>(i), {});
  }
}

bool is_name_character(char c) { return continues_word(c); }

bool is_identifier(std::string_view text) {
  return !text.empty() && starts_word(text[0]) && std::ranges::all_of(text, continues_word);
}

Lexer::Lexer(const SourceFile& file, Vocabulary& vocabulary)
    : file_(&file), vocabulary_(&vocabulary), at_(file.text.data()), end_(at_ + file.text.size()) {}

Location Lexer::location_of(const char* position) const {
  return file_->start + static_cast<std::uint32_t>(position - file_->text.data());
}

Token Lexer::token(TokenKind kind, const char* start) const {
  return {.kind = kind, .where = location_of(start)};
}

Token Lexer::text_token(TokenKind kind, const char* start, std::string_view text) const {
  return {.kind = kind,
          .where = location_of(start),
          .number = index_of(vocabulary_->symbols.intern(text))};
}

Symbol Lexer::word_since(const char* start) const {
  return vocabulary_->recent_words.intern(vocabulary_->symbols, {start, at_}, end_);
}

[[gnu::noinline]] Token Lexer::next_or_error() try { return next(); } catch (const Failure&) {
  return {.kind = kError};  // It is read again, in its turn.
}

Token* Lexer::read_plain(std::span<Token> room) {
  const char* const text = file_->text.data();
  const Location first = file_->start;
  const char* at = at_;
  for (Token& token : room) {
    const char* start = skip(at, [](char c) { return c == ' ' || c == '\n'; });
    const TokenKind kind = kPlainKinds[static_cast<unsigned char>(*start)];
    const Location where = first + static_cast<std::uint32_t>(start - text);
    const char* after = start + 1;
    if (kind == kIdentifier) {
      after = end_of_word(after, end_);
      const Symbol word =
          vocabulary_->recent_words.intern(vocabulary_->symbols, {start, after}, end_);
      token = {.kind = vocabulary_->kind_of(word), .where = where, .number = index_of(word)};
    } else if (kind != kError && (kind != kOpenBracket || *after != '{')) {
      token = {.kind = kind, .where = where};
      at = after;
      continue;
    } else {
      at_ = at;
      token = next_or_error();
      after = at_;
    }
    if (token.kind == kError || is_structure(token.kind)) {
      at_ = at;
      return &token;
    }
    at = after;
  }
  at_ = at;
  return room.data() + room.size();
}

Token Lexer::next() {
  const bool starts_file = at_ == file_->text.data();
  const bool starts_line = skip_space_and_comments() || starts_file;
  if (at_ == end_) return token(kEnd, at_);
  if (*at_ == '#' && starts_line) {
    if (const std::optional<TokenKind> kind = directive_here()) return directive(*kind);
  }
  const char* start = at_++;
  if (starts_word(*start)) return word(start);
  if (is_digit(*start)) return number_or_word(start);
  switch (*start) {
    case '"':
      return string(start);
    case '$':
      return label(start);
    case '!':
      return bang_operator(start);
    case '.':
      return dots(start);
    case '[':
      if (*at_ == '{') return code_block(start);
      break;
    case '-':
    case '+':
      if (is_digit(*at_)) return number(start, at_, 10);
      break;
    default:
      break;
  }
  const TokenKind kind = kPunctuation[static_cast<unsigned char>(*start)];
  if (kind == kError) reject_character(start);
  return token(kind, start);
}

void Lexer::reject_character(const char* start) {
  const auto is_ascii = [](char c) { return static_cast<unsigned char>(c) < 0x80; };
  if (!is_ascii(*start)) {
    at_ = skip(at_, [&](char c) { return !is_ascii(c); });
    constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
    const bool is_unseen = std::string_view(start, at_).starts_with(kNoBreakSpace);
    fail(location_of(start), "bad-character", "only strings and comments may hold non-ASCII text{}",
         is_unseen ? ", and this is a no-break space" : "");
  }
  if (*start < ' ') {
    fail(location_of(start), "bad-character", "stray control character {:#04x}", int{*start});
  }
  fail(location_of(start), "bad-character", "'{}' has no meaning here", *start);
}

bool Lexer::skip_space_and_comments() {
  for (bool passed_line_end = false;;) {
    at_ = skip(at_, is_blank);
    if (*at_ == '\n') {
      passed_line_end = true;
      ++at_;
    } else if (*at_ == '/' && at_[1] == '/') {
      skip_line();
    } else if (*at_ == '/' && at_[1] == '*') {
      skip_block_comment();
    } else {
      return passed_line_end;
    }
  }
}

void Lexer::skip_line() {
  const std::string_view rest(at_, end_);
  at_ += std::min(rest.find('\n'), rest.size());
}

void Lexer::skip_block_comment() {
  const char* start = at_;
  for (unsigned depth = 0; at_ != end_; ++at_) {
    if (*at_ == '/' && at_[1] == '*') {
      ++depth;
      ++at_;
    } else if (*at_ == '*' && at_[1] == '/') {
      ++at_;
      if (--depth > 0) continue;
      ++at_;
      return;
    }
  }
  fail(location_of(start), "unclosed-comment", "this comment has no '*/'; note that comments nest");
}

Token Lexer::word(const char* start) {
  at_ = end_of_word(at_, end_);
  const Symbol text = word_since(start);
  return {
      .kind = vocabulary_->kind_of(text), .where = location_of(start), .number = index_of(text)};
}

/// A name may start with digits, as in `8bit`, unless they start a hexadecimal or binary number.
Token Lexer::number_or_word(const char* start) {
  const char* after = skip(at_, is_digit);
  const bool hex = after[0] == 'x' && is_hex_digit(after[1]);
  const bool binary = after[0] == 'b' && (after[1] == '0' || after[1] == '1');
  if (!hex && !binary && starts_word(*after)) return word(start);
  if ((hex || binary) && *start == '0' && after == at_)
    return number(start, after + 1, hex ? 16 : 2);
  return number(start, start, 10);
}

Token Lexer::number(const char* start, const char* digits, int base) {
  std::uint64_t magnitude = 0;
  const auto [end, status] = std::from_chars(digits, end_, magnitude, base);
  at_ = end;
  const bool negative = *start == '-';
  const auto count = static_cast<std::size_t>(end - digits);
  if (status != std::errc() || (negative && magnitude > std::uint64_t{1} << 63) ||
      count > limits::kBitWidth) {
    fail(location_of(start), "number-too-large", "this number does not fit in 64 bits");
  }
  Token result = token(base == 2 ? kBinary : kInteger, start);
  result.number = static_cast<std::int64_t>(negative ? -magnitude : magnitude);
  result.digits = static_cast<std::uint16_t>(count);
  return result;
}

Token Lexer::string(const char* start) {
  const char* end =
      skip_run(at_, end_, [](auto c) { return (c != '"') & (c != '\\') & (c >= ' '); });
  if (*end == '"') return text_token(kString, start, {std::exchange(at_, end + 1), end});
  std::string text;
  const char* bad_escape = nullptr;
  for (const char* plain = at_; at_ != end_ && *at_ != '\n'; ++at_) {
    if (*at_ == '"') {
      const std::string_view rest(plain, at_++);
      if (bad_escape == nullptr)
        return text_token(kString, start, text.empty() ? rest : text += rest);
      fail(location_of(bad_escape), "bad-escape", R"(the only escapes are \\, \', \", \t and \n)");
    }
    if (*at_ != '\\') continue;
    if (const std::optional<char> escaped = escaped_character(at_[1])) {
      text.append(plain, at_) += *escaped;
      plain = ++at_ + 1;
    } else if (bad_escape == nullptr) {
      bad_escape = at_;
    }
  }
  fail(location_of(start), "unclosed-string",
       "this string does not end on its line; text of several lines goes in [{{ }}]");
}

Token Lexer::code_block(const char* start) {
  const char* text = ++at_;
  if (const std::size_t size = std::string_view(text, end_).find("}]");
      size != std::string_view::npos) {
    at_ += size + 2;
    return text_token(kCodeBlock, start, {text, size});
  }
  at_ = end_;
  fail(location_of(start), "unclosed-code", "this code block has no '}}]'");
}

Token Lexer::label(const char* start) {
  if (!starts_word(*at_)) fail(location_of(start), "bad-label", "a name must follow '$'");
  at_ = end_of_word(at_, end_);
  return {.kind = kLabel, .where = location_of(start), .number = index_of(word_since(start + 1))};
}

Token Lexer::bang_operator(const char* start) {
  at_ = skip(at_, is_letter);
  const std::string_view name(start + 1, at_);
  const std::optional<Op> op = vocabulary_->operator_of(vocabulary_->symbols.find(name));
  if (!op) {
    fail(location_of(start), "unknown-operator", "there is no operator '!{}'{}", name,
         suggestion(name, kOperatorNames));
  }
  Token result = token(kOperator, start);
  result.op = *op;
  return result;
}

Token Lexer::dots(const char* start) {
  if (*at_ != '.') return token(kDot, start);
  if (*++at_ != '.') fail(location_of(start), "bad-character", "a range has three dots: 1...4");
  ++at_;
  return token(kEllipsis, start);
}

std::optional<TokenKind> Lexer::directive_here() const {
  const char* after = skip(at_ + 1, is_letter);
  const bool ends = after == end_ || is_blank(*after) || *after == '\n' ||
                    (*after == '/' && (after[1] == '/' || after[1] == '*'));
  std::optional<TokenKind> found;
  for_each_kind(kHashDefine, kHashEndif, [&](TokenKind kind) {
    if (ends && spelling_of(kind) == std::string_view(at_, after)) found = kind;
  });
  return found;
}

Token Lexer::directive(TokenKind kind) {
  Token result = token(kind, at_);
  at_ = skip(at_ + spelling_of(kind).size(), is_blank);
  if (kind != kHashElse && kind != kHashEndif) {
    if (!starts_word(*at_)) {
      complaint = error(location_of(at_), "bad-directive", "a macro name must follow {}",
                        spelling_of(kind));
      skip_line();
      return result;
    }
    result.number = word(at_).number;
  }
  for (at_ = skip(at_, is_blank); *at_ == '/' && at_[1] == '*'; at_ = skip(at_, is_blank)) {
    skip_block_comment();
  }
  if (*at_ == '/' && at_[1] == '/') skip_line();
  if (at_ != end_ && *at_ != '\n') {
    complaint =
        error(location_of(at_), "bad-directive", "only a comment may follow {} on its line{}",
              spelling_of(kind), kind == kHashDefine ? "; macros have no values" : "");
    skip_line();
  }
  return result;
}

Token Lexer::next_conditional() {
  for (skip_line(); at_ != end_; skip_line()) {
    skip_space_and_comments();
    const std::optional<TokenKind> kind = *at_ == '#' ? directive_here() : std::nullopt;
    if (kind && kind != kHashDefine) return directive(*kind);
  }
  return token(kEnd, at_);
}

}  // namespace tablewright
