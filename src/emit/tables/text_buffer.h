#pragma once

#include <charconv>
#include <concepts>
#include <cstddef>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

namespace tablewright {

/// Appends to a string in batches. A selector's table is tens of millions of pieces of a few
/// letters, and `std::string::append` is a call for each.
class TextBuffer {
 public:
  struct Spaces {
    std::size_t count;
  };

  explicit TextBuffer(std::string& text) : text_(text) {}
  TextBuffer(const TextBuffer&) = delete;
  TextBuffer& operator=(const TextBuffer&) = delete;

  /// Each part is a letter, a string, an integer or `Spaces`.
  [[gnu::always_inline]] void write(const auto&... parts) {
    const std::size_t room = (room_for(parts) + ...);
    if (room > static_cast<std::size_t>(limit_ - end_)) make_room(room);
    // Any letter that is stored might be a member, which would then be read anew.
    char* end = end_;
    ((end = put(end, parts)), ...);
    end_ = end;
  }

  /// Call it after the last `write`.
  void flush() {
    text_.append(batch_.data(), end_ - batch_.data());
    end_ = batch_.data();
  }

 private:
  static constexpr std::size_t kBatch = 1 << 14;
  static constexpr std::size_t kMostDigits = 20;
  /// Spaces are written so many at a time.
  static constexpr std::size_t kStride = 16;

  [[gnu::noinline]] void make_room(std::size_t size) {
    flush();
    if (size > batch_.size()) batch_.resize(size);
    end_ = batch_.data();
    limit_ = end_ + batch_.size();
  }

  static std::size_t room_for(char /*letter*/) { return 1; }
  static std::size_t room_for(std::string_view text) { return text.size(); }
  static std::size_t room_for(std::integral auto /*number*/) { return kMostDigits; }
  static std::size_t room_for(Spaces spaces) { return spaces.count + kStride; }
  template <std::size_t kSize>
  static std::size_t room_for(const char (& /*literal*/)[kSize]) {
    return kSize - 1;
  }

  static char* put(char* at, char letter) {
    *at = letter;
    return at + 1;
  }
  static char* put(char* at, std::string_view text) {
    return std::char_traits<char>::copy(at, text.data(), text.size()) + text.size();
  }
  static char* put(char* at, std::integral auto number) {
    if (static_cast<std::size_t>(number) < 10) return put(at, static_cast<char>('0' + number));
    return std::to_chars(at, at + kMostDigits, number).ptr;
  }
  static char* put(char* at, Spaces spaces) {
    for (std::size_t i = 0; i < spaces.count; i += kStride) std::memset(at + i, ' ', kStride);
    return at + spaces.count;
  }
  template <std::size_t kSize>
  static char* put(char* at, const char (&literal)[kSize]) {
    return std::char_traits<char>::copy(at, literal, kSize - 1) + (kSize - 1);
  }

  std::string& text_;
  std::vector<char> batch_ = std::vector<char>(kBatch);
  char* end_ = batch_.data();
  char* limit_ = end_ + kBatch;
};

}  // namespace tablewright
