#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace tablewright {

/// An array that either grows, or lies in an image. Both are read in the same way.
template <typename T>
class ImageArray {
 public:
  ImageArray() = default;
  ImageArray(const ImageArray&) = delete;
  ImageArray& operator=(const ImageArray&) = delete;

  const T& operator[](std::size_t i) const { return items_[i]; }
  std::size_t size() const { return items_.size(); }
  std::span<const T> items() const { return items_; }

  void push_back(T item) {
    grown_.push_back(item);
    items_ = grown_;
  }
  /// It grows to have that position, with zeros.
  T& extend_to(std::size_t i) {
    constexpr std::size_t kSpare = 256;
    if (i >= size()) {
      grown_.resize(i + kSpare);
      items_ = grown_;
    }
    return grown_[i];
  }
  /// From then on it may only be read.
  void view(std::span<const T> items) { items_ = items; }

 private:
  std::span<const T> items_;
  std::vector<T> grown_;
};

}  // namespace tablewright
