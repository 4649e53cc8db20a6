#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <string>
#include <string_view>

namespace tablewright::dag_isel {

/// Appends to a string in batches. A matcher table is tens of millions of pieces of a few letters,
/// and `std::string::append` is a call for each.
class TextBuffer {
 public:
  explicit TextBuffer(std::string& text) : text_(text) {}
  TextBuffer(const TextBuffer&) = delete;
  TextBuffer& operator=(const TextBuffer&) = delete;

  /// Each part is a letter, a string or an integer.
  [[gnu::always_inline]] void write(const auto&... parts) { (append(parts), ...); }

  /// Call it after the last `write`.
  [[gnu::noinline]] void flush() {
    text_.append(batch_.data(), used_);
    used_ = 0;
  }

 private:
  static constexpr std::size_t kBatch = 1 << 14;
  static constexpr std::size_t kMostDigits = 20;

  [[gnu::always_inline]] char* room_for(std::size_t size) {
    if (size > kBatch - used_) flush();
    return batch_.data() + used_;
  }

  [[gnu::always_inline]] void append(char letter) {
    *room_for(1) = letter;
    ++used_;
  }

  [[gnu::always_inline]] void append(std::string_view part) {
    char* start = room_for(part.size());
    if (part.size() > kBatch) {
      text_ += part;
    } else {
      std::char_traits<char>::copy(start, part.data(), part.size());
      used_ += part.size();
    }
  }

  void append(std::integral auto number) {
    char* start = room_for(kMostDigits);
    used_ += std::to_chars(start, start + kMostDigits, number).ptr - start;
  }

  std::string& text_;
  std::size_t used_ = 0;
  std::array<char, kBatch> batch_;
};

}  // namespace tablewright::dag_isel
