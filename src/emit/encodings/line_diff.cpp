// Walks both texts together. At a difference it skips the fewest lines after which they agree
// again. That is not always the shortest diff, but it is always a correct one, and needs no table.
#include "emit/encodings/line_diff.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

namespace tablewright {
namespace {

using Lines = std::span<const std::string>;

constexpr std::size_t kContext = 3;
/// Generated files repeat single lines such as `};`, so one equal line proves little.
constexpr std::size_t kAgreeingLines = 2;
/// Bounds the search, which is quadratic. Past it, all the rest is shown as replaced.
constexpr std::size_t kLongestChange = 4000;

/// `removed` lines at `before` gave way to `added` lines at `after`.
struct Change {
  std::size_t before;
  std::size_t after;
  std::size_t removed = 0;
  std::size_t added = 0;
};

bool start_alike(Lines a, Lines b) {
  return std::ranges::equal(a.first(std::min(a.size(), kAgreeingLines)),
                            b.first(std::min(b.size(), kAgreeingLines)));
}

/// How many lines to skip in each.
std::pair<std::size_t, std::size_t> lines_to_skip(Lines a, Lines b) {
  for (std::size_t total = 1; total <= std::min(kLongestChange, a.size() + b.size()); ++total) {
    for (std::size_t i = total - std::min(total, b.size()); i <= std::min(total, a.size()); ++i) {
      if (start_alike(a.subspan(i), b.subspan(total - i))) return {i, total - i};
    }
  }
  return {a.size(), b.size()};
}

std::vector<Change> changes_between(Lines before, Lines after) {
  std::vector<Change> changes;
  for (std::size_t i = 0, j = 0; i < before.size() || j < after.size();) {
    if (i < before.size() && j < after.size() && before[i] == after[j]) {
      ++i;
      ++j;
      continue;
    }
    const auto [removed, added] = lines_to_skip(before.subspan(i), after.subspan(j));
    changes.push_back({i, j, removed, added});
    i += removed;
    j += added;
  }
  return changes;
}

std::string hunk(std::span<const Change> changes, Lines before, Lines after) {
  std::string body;
  const auto add = [&](char mark, Lines lines) {
    for (const std::string& line : lines) body += fmt::format("{}{}\n", mark, line);
  };
  const std::size_t lead = std::min(changes.front().before, kContext);
  const std::size_t start = changes.front().before - lead;
  const std::size_t new_start = changes.front().after - lead;
  std::size_t at = start;
  for (const Change& change : changes) {
    add(' ', before.subspan(at, change.before - at));
    add('-', before.subspan(change.before, change.removed));
    add('+', after.subspan(change.after, change.added));
    at = change.before + change.removed;
  }
  const std::size_t trail = std::min(before.size() - at, kContext);
  add(' ', before.subspan(at, trail));
  const auto range = [](std::size_t from, std::size_t to) {
    return fmt::format("{},{}", from + (to > from ? 1 : 0), to - from);
  };
  return fmt::format("@@ -{} +{} @@\n{}", range(start, at + trail),
                     range(new_start, changes.back().after + changes.back().added + trail), body);
}

}  // namespace

std::string line_diff(Lines before, Lines after) {
  const std::vector<Change> changes = changes_between(before, after);
  const auto are_apart = [](const Change& a, const Change& b) {
    return b.before - (a.before + a.removed) > 2 * kContext;
  };
  std::string text;
  for (auto first = changes.begin(); first != changes.end();) {
    auto end = std::adjacent_find(first, changes.end(), are_apart);
    if (end != changes.end()) ++end;
    text += hunk({first, end}, before, after);
    first = end;
  }
  return text;
}

}  // namespace tablewright
