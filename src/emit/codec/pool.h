// Lists that hold each distinct thing once, in order of first use.
#pragma once

#include <map>
#include <utility>
#include <vector>

namespace tablewright::codec {

template <typename Item>
class Pool {
 public:
  unsigned index_of(const Item& item) {
    const auto [entry, is_new] = indices_.try_emplace(item, items_.size());
    if (is_new) items_.push_back(item);
    return entry->second;
  }

  const Item& operator[](unsigned index) const { return items_[index]; }
  std::vector<Item> take() && { return std::move(items_); }

 private:
  std::vector<Item> items_;
  std::map<Item, unsigned> indices_;
};

/// Its things are sequences, which lie end to end.
template <typename Item>
class SequencePool {
 public:
  unsigned place_of(const std::vector<Item>& sequence) {
    const auto [entry, is_new] = places_.try_emplace(sequence, items_.size());
    if (is_new) items_.insert(items_.end(), sequence.begin(), sequence.end());
    return entry->second;
  }

  std::vector<Item> take() && { return std::move(items_); }

 private:
  std::vector<Item> items_;
  std::map<std::vector<Item>, unsigned> places_;
};

}  // namespace tablewright::codec
