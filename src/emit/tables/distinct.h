#pragma once

#include <map>
#include <vector>

namespace tablewright {

/// Numbers values in the order in which they are first seen.
template <typename T>
class Distinct {
 public:
  unsigned add(const T& value) {
    const auto [found, is_new] = numbers_.try_emplace(value, values_.size());
    if (is_new) values_.push_back(value);
    return found->second;
  }

  const std::vector<T>& values() const { return values_; }

 private:
  std::map<T, unsigned> numbers_;
  std::vector<T> values_;
};

/// Lists laid end to end in one array, where equal lists share a place.
template <typename T>
class ListPool {
 public:
  /// Gives the offset of its first element.
  unsigned add(const std::vector<T>& list) {
    const unsigned number = lists_.add(list);
    if (number + 1 == offsets_.size()) offsets_.push_back(size() + list.size());
    return offsets_[number];
  }

  const std::vector<std::vector<T>>& lists() const { return lists_.values(); }
  /// All of them, end to end.
  std::vector<T> joined() const {
    std::vector<T> all;
    for (const std::vector<T>& list : lists()) all.insert(all.end(), list.begin(), list.end());
    return all;
  }
  /// In elements.
  unsigned size() const { return offsets_.back(); }

 private:
  Distinct<std::vector<T>> lists_;
  /// Of each list, and of the end.
  std::vector<unsigned> offsets_{0};
};

}  // namespace tablewright
