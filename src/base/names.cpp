#include "base/names.h"

#include <absl/strings/ascii.h>
#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace tablewright {
namespace {

bool is_digit_at(std::string_view text, std::size_t i) {
  return i < text.size() && text[i] >= '0' && text[i] <= '9';
}

/// An insertion, deletion, replacement or swap costs 2. A change of case costs 1.
std::size_t edit_cost(std::string_view a, std::string_view b) {
  const auto lower = [](char c) { return absl::ascii_tolower(static_cast<unsigned char>(c)); };
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> old(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  for (std::size_t j = 0; j <= b.size(); ++j) row[j] = 2 * j;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(old);
    old.swap(row);
    row[0] = 2 * i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replace = (a[i - 1] != b[j - 1]) + (lower(a[i - 1]) != lower(b[j - 1]));
      row[j] = std::min({old[j] + 2, row[j - 1] + 2, old[j - 1] + replace});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 2);
      }
    }
  }
  return row.back();
}

}  // namespace

bool natural_less(std::string_view a, std::string_view b) {
  const auto first = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
  std::size_t end = first;
  while (is_digit_at(a, end) && is_digit_at(b, end)) ++end;
  const bool in_number = end > first || (first > 0 && is_digit_at(a, first - 1));
  if (in_number && is_digit_at(a, end) != is_digit_at(b, end)) return is_digit_at(b, end);
  return a.substr(first, 1) < b.substr(first, 1);
}

std::vector<std::string_view> nearest_names(std::string_view name,
                                            std::span<const std::string_view> candidates,
                                            std::size_t count) {
  constexpr std::size_t kLongestName = 200;  // The comparison is quadratic.
  if (name.size() > kLongestName) return {};
  const std::size_t edits = (name.size() + 1) / 3;
  std::vector<std::pair<std::size_t, std::string_view>> near;
  for (const std::string_view candidate : candidates) {
    if (candidate.size() + edits < name.size() || name.size() + edits < candidate.size()) continue;
    const std::size_t cost = edit_cost(name, candidate);
    const bool only_case =
        absl::AsciiStrToLower(std::string(name)) == absl::AsciiStrToLower(std::string(candidate));
    if (cost > 0 && (only_case || cost <= 2 * edits))
      near.emplace_back(only_case ? 0 : cost, candidate);
  }
  std::ranges::sort(near);
  near.erase(std::unique(near.begin(), near.end()), near.end());
  std::vector<std::string_view> names;
  for (std::size_t i = 0; i < std::min(count, near.size()); ++i) names.push_back(near[i].second);
  return names;
}

Suggestion suggestion(std::string_view name, std::span<const std::string_view> candidates) {
  constexpr std::size_t kMostOffered = 3;
  const std::vector<std::string_view> nearest = nearest_names(name, candidates, kMostOffered);
  if (nearest.empty()) return {"", std::string(name)};
  return {fmt::format("; did you mean '{}'?", nearest.front()),
          std::string(name),
          {nearest.begin(), nearest.end()}};
}

Suggestion label_suggestion(std::string_view name, std::span<const std::string_view> candidates) {
  Suggestion found = suggestion(name, candidates);
  found.is_label = true;
  return found;
}

}  // namespace tablewright
