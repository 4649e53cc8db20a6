#include "model/x86/name_patterns.h"

#include <algorithm>
#include <vector>

namespace tablewright::x86 {
namespace {

/// On success, `stars` receives what each `*` stood for, the last first.
bool match(std::string_view pattern, std::string_view name, std::vector<std::string_view>* stars) {
  for (; !pattern.starts_with('*'); pattern.remove_prefix(1), name.remove_prefix(1)) {
    if (pattern.empty() || name.empty()) return pattern.empty() && name.empty();
    if (pattern.front() != '?' && pattern.front() != name.front()) return false;
  }
  pattern.remove_prefix(1);
  const std::string_view literal = pattern.substr(0, pattern.find_first_of("*?"));
  for (std::size_t length = pattern.empty() ? name.size() : name.find(literal);
       length != std::string_view::npos; length = name.find(literal, length + 1)) {
    if (!match(pattern, name.substr(length), stars)) continue;
    if (stars != nullptr) stars->push_back(name.substr(0, length));
    return true;
  }
  return false;
}

}  // namespace

bool matches_any(std::span<const std::string_view> patterns, std::string_view name) {
  return std::ranges::any_of(patterns,
                             [&](std::string_view it) { return match(it, name, nullptr); });
}

std::optional<std::string> Renaming::apply(std::string_view name) const {
  std::vector<std::string_view> stars;
  if (!match(from, name, &stars)) return std::nullopt;
  std::string renamed;
  auto star = stars.rbegin();
  for (const char& letter : to) renamed += letter == '*' ? *star++ : std::string_view(&letter, 1);
  return renamed;
}

}  // namespace tablewright::x86
