// Two passes make the significant text. The first squeezes out layout and messages, and the second
// picks the stretches of its result that are outside the own routines' bodies. Neither keeps a map
// of places, since files have tens of megabytes and seldom differ. The one place that is wanted is
// found by squeezing again, just that far.
#include "cli/tablewright/compare/cpp_tokens.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>
#include <vector>

namespace tablewright {
namespace {

// clang-format off
constexpr auto kOwnRoutines = std::to_array<std::string_view>({
    "MatchInstructionImpl",
    "MatchOperandParserImpl",
    "checkAsmTiedOperandConstraints",
    "MnemonicSpellCheck",
    "CheckMnemonic",
    "printAliasInstr",
    "decodeInstruction",
    "fieldFromInstruction",
    "insertBits",
    "verifyInstructionPredicates",
    "composeSubRegIndexLaneMaskImpl",
    "reverseComposeSubRegIndexLaneMaskImpl",
    "getIntrinsicForClangBuiltin",
    "getIntrinsicForMSBuiltin",
    "getAllDefaultArgValues",
    "lookupLibcallImplNameImpl",
    "getOpCodeProperty",
    "unpackID",
    "Intrinsic::getAttributes",
    "Intrinsic::getFnAttributes",
    "getRuleRangeForIdentifier",
    "setRuleEnabled",
    "setRuleDisabled",
    "parseCommandLineOption",
});
// clang-format on

constexpr std::size_t kNotFound = std::string_view::npos;

bool is_in_word(char letter) { return absl::ascii_isalnum(letter) || letter == '_'; }

/// Of the literal that `code` starts with, or else 0. A quote that its line leaves open starts
/// none, and neither does an apostrophe between digits.
std::size_t literal_length(std::string_view code) {
  if (code.starts_with('"')) {
    std::size_t at = 1;
    while (at < code.size() && code[at] != '"' && code[at] != '\n') at += code[at] == '\\' ? 2 : 1;
    return at < code.size() && code[at] == '"' ? at + 1 : 0;
  }
  if (code.size() < 3 || code[0] != '\'' || code[1] == '\'' || code[1] == '\n') return 0;
  std::size_t end = 2;
  if (code[1] == '\\') {
    for (end = 3; end < 5 && end < code.size() && absl::ascii_isxdigit(code[end]);) ++end;
  }
  return end < code.size() && code[end] == '\'' ? end + 1 : 0;
}

/// Of the comment or the blank that `code` starts with, or else 0.
std::size_t gap_length(std::string_view code) {
  if (code.empty()) return 0;
  if (code.front() != '/') return absl::ascii_isspace(code.front()) ? 1 : 0;
  if (code.starts_with("//")) return std::min(code.find('\n'), code.size());
  const std::size_t end = code.starts_with("/*") ? code.find("*/", 2) : kNotFound;
  return end != kNotFound ? end + 2 : 0;
}

/// Of the strings that `code` starts with, if a closing parenthesis follows them, or else 0.
std::size_t message_length(std::string_view code) {
  std::size_t end = 0;
  for (std::size_t at = 0; at < code.size();) {
    if (code[at] == ')') return end;
    const bool is_string = code[at] == '"';
    const std::size_t length = (is_string ? literal_length : gap_length)(code.substr(at));
    if (length == 0) break;
    at += length;
    if (is_string) end = at;
  }
  return 0;
}

/// The first pass. Only a directive has a line of its own afterwards.
class Squeezer {
 public:
  explicit Squeezer(std::string_view code) : code_(code) {}

  std::string whole() && {
    kept_.reserve(code_.size());
    while (at_ < code_.size()) step();
    if (is_in_directive_) kept_ += '\n';
    return std::move(kept_);
  }

  /// The offset in the code that gives this offset in the result.
  std::size_t origin_of(std::size_t offset) && {
    while (at_ < code_.size()) {
      const std::size_t start = at_;
      step();
      // A piece is copied as it is, after any blank that parts it from the last.
      if (kept_.size() > offset) return at_ - std::min(kept_.size() - offset, at_ - start);
    }
    return code_.size();
  }

 private:
  void step() {
    const std::string_view rest = code_.substr(at_);
    if (const std::size_t gap = gap_length(rest); gap > 0) {
      if (rest.front() == '\n') end_line();
      follows_gap_ = true;
      at_ += gap;
      return;
    }
    if (starts_line_ && rest.front() == '#') {
      is_in_directive_ = true;
      kept_ += '\n';
    }
    at_ += is_in_word(rest.front()) ? keep_word(rest) : keep_other(rest);
    starts_line_ = false;
    follows_gap_ = false;
  }

  void end_line() {
    const std::string_view before = code_.substr(0, at_);
    const bool goes_on = before.ends_with('\\') || before.ends_with("\\\r");
    if (is_in_directive_ && goes_on && kept_.ends_with('\\')) return;
    if (is_in_directive_) kept_ += '\n';
    is_in_directive_ = false;
    starts_line_ = true;
  }

  /// These two give the length of the piece that they took.
  std::size_t keep_word(std::string_view rest) {
    if (follows_gap_ && !kept_.empty() && is_in_word(kept_.back())) kept_ += ' ';
    std::size_t length = 1;
    while (length < rest.size() && is_in_word(rest[length])) ++length;
    kept_ += rest.substr(0, length);
    return length;
  }

  std::size_t keep_other(std::string_view rest) {
    if (rest.front() != '"' && rest.front() != '\'') {
      kept_ += rest.front();
      return 1;
    }
    if (kept_.ends_with("&&") || kept_.ends_with("llvm_unreachable(")) {
      if (const std::size_t length = message_length(rest); length > 0) {
        kept_ += "MESSAGE";
        return length;
      }
    }
    const std::size_t length = std::max<std::size_t>(literal_length(rest), 1);
    kept_ += rest.substr(0, length);
    return length;
  }

  std::string_view code_;
  std::size_t at_ = 0;
  std::string kept_;
  bool follows_gap_ = false;
  bool starts_line_ = true;
  bool is_in_directive_ = false;
};

/// The offset of the first of `signs` from `at` on that is outside literals, or the code's size.
std::size_t find_sign(std::string_view code, std::string_view signs, std::size_t at) {
  while (at < code.size() && signs.find(code[at]) == kNotFound) {
    at += std::max<std::size_t>(literal_length(code.substr(at)), 1);
  }
  return at;
}

/// From after a brace to before the one that closes it.
std::string_view block_from(std::string_view code, std::size_t start) {
  std::size_t at = find_sign(code, "{}", start);
  for (int depth = 0; at < code.size() && (depth += code[at] == '{' ? 1 : -1) >= 0;) {
    at = find_sign(code, "{}", at + 1);
  }
  return code.substr(start, at - start);
}

/// Where a body starts, if one follows these parameters, whose types may have parentheses too.
std::size_t start_of_body(std::string_view code, std::size_t parameters) {
  std::size_t at = code.find_first_of("(){};", parameters);
  for (int depth = 0; at != kNotFound && (code[at] == '(' || (code[at] == ')' && depth > 0));) {
    depth += code[at] == '(' ? 1 : -1;
    at = code.find_first_of("(){};", at + 1);
  }
  if (at == kNotFound) return kNotFound;
  const std::string_view rest = code.substr(at);
  return rest.starts_with("){") || rest.starts_with(")const{") ? code.find('{', at) + 1 : kNotFound;
}

/// In order of place.
std::vector<std::string_view> own_bodies(std::string_view code) {
  std::vector<std::string_view> bodies;
  for (const std::string_view routine : kOwnRoutines) {
    const std::string head = std::string(routine) + '(';
    for (std::size_t at = code.find(head); at != kNotFound; at = code.find(head, at + 1)) {
      const std::size_t start = start_of_body(code, at + head.size());
      if (start == kNotFound) continue;
      const std::string_view body = block_from(code, start);
      // An intrinsics' routine with a switch holds the description's data in its cases.
      if (routine.starts_with("Intrinsic::") && body.find("case ") != kNotFound) continue;
      bodies.push_back(body);
    }
  }
  std::ranges::sort(bodies, {}, [](std::string_view body) { return body.data(); });
  return bodies;
}

/// Adds the definitions of the arrays in a body, with their types and names.
void add_tables(std::string_view body, std::vector<std::string_view>& stretches) {
  for (std::size_t at = body.find("]="); at != kNotFound; at = body.find("]=", at + 1)) {
    const std::size_t bracket = body.substr(0, at).find_last_not_of("0123456789");
    if (bracket == kNotFound || body[bracket] != '[') continue;
    std::size_t start = bracket;
    while (start > 0 && (is_in_word(body[start - 1]) || body[start - 1] == ' ')) --start;
    if (start == bracket) continue;
    at = find_sign(body, ";", at);
    if (at < body.size()) stretches.push_back(body.substr(start, at + 1 - start));
  }
}

/// The second pass.
std::vector<std::string_view> significant_stretches(std::string_view squeezed) {
  std::vector<std::string_view> stretches;
  std::size_t next = 0;
  for (const std::string_view body : own_bodies(squeezed)) {
    const std::size_t start = body.begin() - squeezed.begin();
    if (start < next) continue;
    stretches.push_back(squeezed.substr(next, start - next));
    add_tables(body, stretches);
    next = start + body.size();
  }
  stretches.push_back(squeezed.substr(next));
  return stretches;
}

/// The offset in the code that gives this offset in its significant text.
std::size_t origin_in(std::string_view code, std::size_t offset) {
  const std::string squeezed = Squeezer(code).whole();
  for (const std::string_view stretch : significant_stretches(squeezed)) {
    if (offset < stretch.size()) {
      return Squeezer(code).origin_of(stretch.data() - squeezed.data() + offset);
    }
    offset -= stretch.size();
  }
  return code.size();
}

}  // namespace

std::span<const std::string_view> own_routines() { return kOwnRoutines; }

std::string significant_cpp(std::string_view code) {
  const std::string squeezed = Squeezer(code).whole();
  std::string kept;
  kept.reserve(squeezed.size());
  for (const std::string_view stretch : significant_stretches(squeezed)) kept += stretch;
  return kept;
}

std::optional<Parting> where_cpp_parts(std::string_view first, std::string_view second) {
  const std::string one = significant_cpp(first);
  const std::string other = significant_cpp(second);
  if (one == other) return std::nullopt;
  std::size_t offset = std::ranges::mismatch(one, other).in1 - one.begin();
  // To the start of the word, since `12` before `123` would else be blamed on what follows it.
  const auto has_word_at = [&](const std::string& text) { return is_in_word(text[offset]); };
  if (has_word_at(one) || has_word_at(other)) {
    while (offset > 0 && is_in_word(one[offset - 1])) --offset;
  }
  return Parting{origin_in(first, offset), origin_in(second, offset)};
}

}  // namespace tablewright
