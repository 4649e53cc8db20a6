#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>
#include <vector>

namespace tablewright {

/// A set of small numbers. It grows as needed, and keeps only the words from its lowest member to
/// its highest, so a few neighbours among thousands cost little to store and to compare.
class BitSet {
 public:
  /// Visits the members in ascending order.
  class Iterator {
   public:
    using value_type = unsigned;
    using difference_type = std::ptrdiff_t;

    Iterator() = default;
    explicit Iterator(const BitSet& set)
        : next_(set.words_.data()), end_(next_ + set.words_.size()), base_((set.first_ - 1) * 64) {
      refill();
    }

    unsigned operator*() const { return base_ + std::countr_zero(rest_); }
    Iterator& operator++() {
      rest_ &= rest_ - 1;
      refill();
      return *this;
    }
    void operator++(int) { ++*this; }
    bool operator==(std::default_sentinel_t) const { return rest_ == 0; }

   private:
    void refill() {
      for (; rest_ == 0 && next_ != end_; base_ += 64) rest_ = *next_++;
    }

    const std::uint64_t* next_ = nullptr;
    const std::uint64_t* end_ = nullptr;
    unsigned base_ = 0;
    std::uint64_t rest_ = 0;
  };

  BitSet() = default;
  explicit BitSet(std::span<const unsigned> members) {
    for (const unsigned member : members) insert(member);
  }

  Iterator begin() const { return Iterator(*this); }
  static std::default_sentinel_t end() { return {}; }
  bool empty() const { return words_.empty(); }
  unsigned size() const;
  /// The lowest and the highest member of a set that is not empty.
  unsigned front() const { return first_ * 64 + std::countr_zero(words_.front()); }
  unsigned back() const { return end_word() * 64 - 1 - std::countl_zero(words_.back()); }
  bool contains(unsigned number) const { return (word(number / 64) >> number % 64 & 1) != 0; }
  /// The members from `64 * i` on, as bits.
  std::uint64_t word(unsigned i) const {
    return i - first_ < words_.size() ? words_[i - first_] : 0;
  }
  /// The members from `first` on, as bits.
  std::uint64_t bits_from(unsigned first) const {
    const unsigned shift = first % 64;
    return word(first / 64) >> shift | word(first / 64 + 1) << 1 << (63 - shift);
  }

  bool intersects(const BitSet& other) const;
  bool includes(const BitSet& subset) const;
  bool operator==(const BitSet&) const = default;

  void insert(unsigned number) { insert_word(number / 64, std::uint64_t{1} << number % 64); }
  /// The reverse of `bits_from`.
  void insert_bits(unsigned first, std::uint64_t bits) {
    const unsigned shift = first % 64;
    insert_word(first / 64, bits << shift);
    insert_word(first / 64 + 1, bits >> 1 >> (63 - shift));
  }
  void clear() {
    words_.clear();
    first_ = 0;
  }
  BitSet& operator|=(const BitSet& other) {
    if (other.empty()) return *this;
    if (other.first_ < first_ || other.end_word() > end_word())
      cover(other.first_, other.end_word());
    std::uint64_t* next = &words_[other.first_ - first_];
    for (const std::uint64_t bits : other.words_) *next++ |= bits;
    return *this;
  }
  BitSet& operator&=(const BitSet& other);

  template <typename State>
  friend State AbslHashValue(State state, const BitSet& set) {
    return State::combine(std::move(state), set.first_, set.words_);
  }

 private:
  unsigned end_word() const { return first_ + words_.size(); }
  void insert_word(unsigned i, std::uint64_t bits) {
    if (bits == 0) return;
    if (i - first_ >= words_.size()) cover(i, i + 1);
    words_[i - first_] |= bits;
  }
  /// Makes room for the words from `first` to before `end`.
  void cover(unsigned first, unsigned end);

  /// The index of `words_.front()`. Neither that nor the last word is 0, so equal sets look alike.
  unsigned first_ = 0;
  std::vector<std::uint64_t> words_;
};

}  // namespace tablewright
