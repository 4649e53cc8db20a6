#include "model/assembly/syntax_tokens.h"

#include "model/assembly/assembly_string.h"
#include "model/assembly/parser.h"

namespace tablewright {
namespace {

/// Gathers tokens. The characters of an unfinished one are in `pending_`.
class TokenList {
 public:
  explicit TokenList(std::string_view text) : text_(text) { tokens_.reserve(16); }

  /// Adds the character at `i` to the unfinished token.
  void extend(std::size_t i) { pending_ = text_.substr(start_, i + 1 - start_); }

  /// Ends that token, if there is one, and makes the next start at `next`, joined to it.
  void cut(std::size_t next, bool may_stand_alone = true) {
    if (!pending_.empty()) {
      tokens_.push_back({pending_, may_stand_alone && !is_joined_});
      is_joined_ = true;
    }
    pending_ = {};
    start_ = next;
  }

  /// Adds a whole token, after a `cut` at its start.
  void add(std::size_t length) {
    extend(start_ + length - 1);
    cut(start_ + length);
  }

  void detach_next() { is_joined_ = false; }
  bool has_pending() const { return !pending_.empty(); }
  std::vector<SyntaxToken> take() { return std::move(tokens_); }

 private:
  std::string_view text_;
  std::string_view pending_;
  std::size_t start_ = 0;
  bool is_joined_ = false;
  std::vector<SyntaxToken> tokens_;
};

}  // namespace

SyntaxTokeniser::SyntaxTokeniser(const ParserVariant& variant) {
  const auto give = [&](std::string_view characters, Role role) {
    for (const unsigned char character : characters) roles_[character] = role;
  };
  // A character that is in several lists has the last role.
  give("$", Role::kDollar);
  give("\\", Role::kEscape);
  give(variant.separators, Role::kSeparator);
  give(variant.punctuation, Role::kPunctuation);
  give(variant.token_starts, Role::kStart);
}

std::vector<SyntaxToken> SyntaxTokeniser::split(std::string_view text, const Record& owner) const {
  TokenList tokens(text);
  for (std::size_t i = 0; i < text.size(); ++i) {
    switch (roles_[static_cast<unsigned char>(text[i])]) {
      case Role::kStart:
        if (tokens.has_pending()) tokens.cut(i, /*may_stand_alone=*/false);
        [[fallthrough]];
      case Role::kPlain:
        tokens.extend(i);
        break;
      case Role::kSeparator:
        tokens.cut(i + 1);
        tokens.detach_next();
        break;
      case Role::kPunctuation:
        tokens.cut(i);
        tokens.add(1);
        tokens.detach_next();
        break;
      case Role::kEscape:
        if (++i == text.size()) refuse_assembly_string(owner, "a '\\' at its end");
        tokens.cut(i, /*may_stand_alone=*/false);
        tokens.add(1);
        break;
      case Role::kDollar:
        // It counts only if a name follows: alone, or before another '$', it is dropped.
        tokens.cut(i);
        if (text.substr(i).starts_with("${")) {
          const std::size_t close = text.find('}', i);
          if (close == std::string_view::npos)
            refuse_assembly_string(owner, "a '${' without its '}'");
          tokens.add(close + 1 - i);
          i = close;
        }
        break;
    }
  }
  tokens.cut(text.size());
  return tokens.take();
}

}  // namespace tablewright
