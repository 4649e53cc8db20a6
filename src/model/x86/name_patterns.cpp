#include "model/x86/name_patterns.h"

#include <algorithm>
#include <vector>

namespace tablewright::x86 {
namespace {

/// Whether the name starts with a pattern that has no `*`.
bool starts_like(std::string_view name, std::string_view piece) {
  return piece.size() <= name.size() &&
         std::equal(piece.begin(), piece.end(), name.begin(),
                    [](char wanted, char letter) { return wanted == '?' || wanted == letter; });
}

/// Each piece between stars takes its first place, which leaves the most room for the others, and
/// the last takes the end. `stars` receives what each `*` stood for.
bool match(std::string_view pattern, std::string_view name, std::vector<std::string_view>* stars) {
  for (bool follows_star = false;; follows_star = true) {
    const std::string_view piece = pattern.substr(0, pattern.find('*'));
    const bool is_last = piece.size() == pattern.size();
    if (piece.size() > name.size()) return false;
    const std::size_t latest = follows_star ? name.size() - piece.size() : 0;
    std::size_t at = is_last ? name.size() - piece.size() : 0;
    while (at <= latest && !starts_like(name.substr(at), piece)) ++at;
    if (at > latest) return false;
    if (follows_star && stars != nullptr) stars->push_back(name.substr(0, at));
    if (is_last) return true;
    name.remove_prefix(at + piece.size());
    pattern.remove_prefix(piece.size() + 1);
  }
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
  auto star = stars.begin();
  for (const char& letter : to) renamed += letter == '*' ? *star++ : std::string_view(&letter, 1);
  return renamed;
}

}  // namespace tablewright::x86
