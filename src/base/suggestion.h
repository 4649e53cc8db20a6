// What may be meant by a word that means nothing.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <type_traits>
#include <vector>

namespace tablewright {

/// As an argument of a diagnostic's message it prints its `advice`, and it then stays with the
/// diagnostic, for an editor to offer as a fix.
struct Suggestion {
  /// Such as "; did you mean 'X'?". May be empty.
  std::string advice;
  std::string wrong = {};
  /// What could replace it, the likeliest first.
  std::vector<std::string> likely = {};
  /// Whether it stands behind a `$`. The same word without one is something else.
  bool is_label = false;
};

template <typename... Args>
Suggestion suggestion_among(const Args&... args) {
  Suggestion found;
  [[maybe_unused]] const auto consider = [&]<typename Arg>(const Arg& it) {
    if constexpr (std::is_same_v<Arg, Suggestion>) found = it;
  };
  (consider(args), ...);
  return found;
}

}  // namespace tablewright

template <>
struct fmt::formatter<tablewright::Suggestion> {
  static constexpr auto parse(format_parse_context& context) { return context.begin(); }
  static auto format(const tablewright::Suggestion& it, format_context& context) {
    return std::copy(it.advice.begin(), it.advice.end(), context.out());
  }
};
