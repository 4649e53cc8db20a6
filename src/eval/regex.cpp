#include "eval/regex.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <memory>
#include <string>
#include <vector>

#include "base/diagnostics.h"

namespace tablewright {
namespace {

/// Where the bracket expression that opens at `at` closes. In one, a backslash is no escape.
std::size_t end_of_brackets(std::string_view pattern, std::size_t at) {
  at += pattern.substr(at).starts_with("[^") ? 2 : 1;
  for (const std::size_t first = at; at < pattern.size(); ++at) {
    const std::string_view two = pattern.substr(at, 2);
    if (two[0] == ']' && at != first) return at;
    if (two != "[:" && two != "[." && two != "[=") continue;
    at = std::min(pattern.find(std::string{two[1], ']'}, at + 2), pattern.size()) + 1;
  }
  return pattern.size();
}

/// In the reference `\w` is a `w`, where the GNU library would read a class of characters.
/// regex_escapes.td pins this.
std::string without_gnu_escapes(std::string_view pattern) {
  constexpr std::string_view kGnuEscapes = "bBsSwW<>`'";
  std::string plain;
  for (std::size_t at = 0, last = 0; at < pattern.size(); at = last + 1) {
    last = pattern[at] == '[' ? end_of_brackets(pattern, at) : at;
    if (pattern[at] == '\\' && at + 1 < pattern.size()) {
      last = at + 1;
      if (kGnuEscapes.find(pattern[last]) != std::string_view::npos) ++at;
    }
    plain += pattern.substr(at, last + 1 - at);
  }
  return plain;
}

/// The largest number in a bound such as `2,5`.
std::size_t most_repeats(std::string_view bound) {
  std::uint32_t least = 0;
  std::uint32_t most = 0;
  const char* end = std::to_address(bound.end());
  const char* comma = std::from_chars(std::to_address(bound.begin()), end, least).ptr;
  if (comma != end) std::from_chars(comma + 1, end, most);
  return std::max({least, most, 1U});
}

/// The library copies a part for each repeat of it, so nested repeats multiply its time and memory.
void check_size(std::string_view pattern) {
  constexpr std::size_t kLongest = 8192;
  std::vector<std::size_t> group_starts;
  std::size_t size = 0;
  std::size_t last_part = 0;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    const char next = pattern[at];
    if (next == '{' || next == '+') {
      const std::size_t end = next == '+' ? at : std::min(pattern.find('}', at), pattern.size());
      const std::size_t repeats =
          next == '+' ? 2 : most_repeats(pattern.substr(at + 1, end - at - 1));
      size = last_part + (size - last_part) * repeats;
      at = end;
    } else if (next == ')' && !group_starts.empty()) {
      last_part = group_starts.back();
      group_starts.pop_back();
    } else {
      if (next != '*' && next != '?') last_part = size;
      if (next == '(') group_starts.push_back(size);
      if (next == '[') at = end_of_brackets(pattern, at);
      if (next == '\\') ++at;
      ++size;
    }
    if (size > kLongest) {
      fail(Location::kNowhere, "too-large",
           "a regular expression has more than {} parts, with its repeats written out", kLongest);
    }
  }
}

}  // namespace

Regex::Regex(std::string_view pattern) {
  check_size(pattern);
  const int status =
      regcomp(&compiled_, without_gnu_escapes(pattern).c_str(), REG_EXTENDED | REG_NOSUB);
  if (status == 0) return;
  std::array<char, 128> reason{};
  regerror(status, &compiled_, reason.data(), reason.size());
  fail(Location::kNowhere, "bad-regex", "\"{}\" is no POSIX extended regular expression: {}",
       pattern, reason.data());
}

bool Regex::occurs_in(std::string_view text) const {
  return regexec(&compiled_, std::string(text).c_str(), 0, nullptr, 0) == 0;
}

}  // namespace tablewright
