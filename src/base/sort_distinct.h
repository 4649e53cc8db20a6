#pragma once

#include <algorithm>
#include <vector>

namespace tablewright {

/// Leaves each value once, ascending.
template <typename T>
void sort_distinct(std::vector<T>& items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

}  // namespace tablewright
