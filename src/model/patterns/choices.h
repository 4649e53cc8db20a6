#pragma once

#include <absl/container/inlined_vector.h>

#include <cstddef>
#include <span>

namespace tablewright {

/// Calls `visit` with each way to take one from each list. The last list varies fastest.
template <typename Node, typename Visit>
void for_each_choice(std::span<const std::span<Node const>> lists, Visit visit) {
  absl::InlinedVector<Node, 8> choice;
  for (const auto& list : lists) {
    if (list.empty()) return;
    choice.push_back(list.front());
  }
  absl::InlinedVector<std::size_t, 8> positions(lists.size());
  while (true) {
    visit(std::span<Node const>(choice));
    std::size_t i = lists.size();
    for (; i > 0 && ++positions[i - 1] == lists[i - 1].size(); --i) {
      positions[i - 1] = 0;
      choice[i - 1] = lists[i - 1].front();
    }
    if (i == 0) return;
    choice[i - 1] = lists[i - 1][positions[i - 1]];
  }
}

}  // namespace tablewright
