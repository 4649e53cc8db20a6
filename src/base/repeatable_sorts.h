// Sorts whose result is the same with every standard library.
//
// Some of LLVM's tables are sorted by a comparison that leaves ties, or that is not transitive.
// Their order then depends on which pairs meet, and the standard sorts leave that to the library.
// These two make the same pairs meet as the reference's do, which is built with libstdc++, and stay
// in bounds whatever the comparison says. Use them only for such a table.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <iterator>
#include <span>
#include <utility>
#include <vector>

namespace tablewright {
namespace sorts {

template <typename T, typename Less>
void insert_each(std::span<T> items, Less less) {
  for (auto next = items.begin(); next != items.end(); ++next) {
    if (next == items.begin()) continue;
    auto place = less(*next, items.front()) ? items.begin() : next;
    while (place - items.begin() > 1 && less(*next, place[-1])) --place;
    std::rotate(place, next, next + 1);
  }
}

template <typename Iterator, typename Less>
void merge(Iterator first, Iterator middle, const Iterator& last, Less less) {
  std::vector front(std::make_move_iterator(first), std::make_move_iterator(middle));
  for (auto next = front.begin(); next != front.end(); ++first) {
    *first = std::move(middle != last && less(*middle, *next) ? *middle++ : *next++);
  }
}

template <typename T, typename Less>
void merge_upwards(std::span<T> items, Less less) {
  constexpr std::size_t kRun = 7;
  const auto at = [&](std::size_t i) { return items.begin() + std::min(i, items.size()); };
  for (std::size_t i = 0; i < items.size(); i += kRun) insert_each<T>({at(i), at(i + kRun)}, less);
  for (std::size_t width = kRun; width < items.size(); width *= 2) {
    for (std::size_t i = 0; i + width < items.size(); i += 2 * width) {
      sorts::merge(at(i), at(i + width), at(i + 2 * width), less);
    }
  }
}

template <typename T, typename Less>
T& median(T& a, T& b, T& c, Less less) {
  if (less(a, b)) {
    if (less(b, c)) return b;
    return less(a, c) ? c : a;
  }
  if (less(a, c)) return a;
  return less(b, c) ? c : b;
}

/// Gives the size of the lower part. Neither part is empty.
template <typename T, typename Less>
std::size_t split(std::span<T> items, Less less) {
  T& pivot = items.front();
  std::swap(pivot, median(items[1], items[items.size() / 2], items.back(), less));
  for (std::size_t low = 1, high = items.size() - 1;; ++low, --high) {
    while (low + 1 < items.size() && less(items[low], pivot)) ++low;
    while (high > 0 && less(pivot, items[high])) --high;
    if (low >= high) return low;
    std::swap(items[low], items[high]);
  }
}

/// Takes `heap[top]` down to a leaf along the greater children, and then back up to its place.
template <typename T, typename Less>
void sink(std::span<T> heap, std::size_t top, Less less) {
  std::size_t at = top;
  while (2 * at + 1 < heap.size()) {
    std::size_t child = 2 * at + 1;
    if (child + 1 < heap.size() && !less(heap[child + 1], heap[child])) ++child;
    std::swap(heap[at], heap[child]);
    at = child;
  }
  for (; at > top && less(heap[(at - 1) / 2], heap[at]); at = (at - 1) / 2) {
    std::swap(heap[(at - 1) / 2], heap[at]);
  }
}

template <typename T, typename Less>
void heapsort(std::span<T> items, Less less) {
  for (std::size_t top = items.size() / 2; top > 0; --top) sink(items, top - 1, less);
  for (std::size_t size = items.size(); size > 1; --size) {
    std::swap(items.front(), items[size - 1]);
    sink(items.first(size - 1), 0, less);
  }
}

/// Leaves short runs that are in order among themselves, but not inside.
template <typename T, typename Less>
void split_into_runs(std::span<T> items, unsigned depth, Less less) {
  constexpr std::size_t kRun = 16;
  if (items.size() <= kRun) return;
  // So no input takes quadratic time.
  if (depth == 0) return heapsort(items, less);
  const std::size_t lower = split(items, less);
  split_into_runs(items.subspan(lower), depth - 1, less);
  split_into_runs(items.first(lower), depth - 1, less);
}

}  // namespace sorts

/// Stands for `std::stable_sort`: each half is merged upwards from runs of seven, and then the two
/// halves, from the back if the first is longer.
template <typename T, typename Less>
void merge_sort(std::vector<T>& items, Less less) {
  const std::size_t half = (items.size() + 1) / 2;
  sorts::merge_upwards(std::span(items).first(half), less);
  sorts::merge_upwards(std::span(items).subspan(half), less);
  if (items.size() % 2 == 0) {
    return sorts::merge(items.begin(), items.begin() + half, items.end(), less);
  }
  sorts::merge(items.rbegin(), items.rend() - half, items.rend(),
               [&](const T& a, const T& b) { return less(b, a); });
}

/// Stands for `std::sort`: splits at a median of three, turns to a heap where that goes too deep,
/// and finishes by insertion.
template <typename T, typename Less>
void quicksort(std::vector<T>& items, Less less) {
  if (items.empty()) return;
  sorts::split_into_runs(std::span(items), 2 * (std::bit_width(items.size()) - 1), less);
  sorts::insert_each(std::span(items), less);
}

}  // namespace tablewright
