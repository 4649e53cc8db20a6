// The bytes of an image: arrays of plain data, each after its length, and then a checksum.
//
// Only the build of the program that wrote an image reads it. So nothing has a name or a version,
// and the arrays are used where they lie.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

namespace tablewright {

std::uint64_t checksum_of(std::span<const std::byte> bytes);

class ImageWriter {
 public:
  using Sink = std::function<void(std::span<const std::byte>)>;

  explicit ImageWriter(Sink sink);
  ImageWriter(const ImageWriter&) = delete;
  ImageWriter& operator=(const ImageWriter&) = delete;

  template <typename Items>
  void array(const Items& items) {
    const std::span all(items);
    static_assert(std::is_trivially_copyable_v<typename decltype(all)::value_type>);
    add(std::as_bytes(all));
  }
  template <typename T>
  void value(const T& item) {
    array(std::span(&item, 1));
  }
  void text(std::string_view text) { array(text); }
  void finish();

 private:
  void add(std::span<const std::byte> bytes);
  void put(std::span<const std::byte> bytes);
  void pass_on(std::span<const std::byte> block);

  Sink sink_;
  std::vector<std::byte> waiting_;
  std::uint64_t checksum_ = 0;
};

/// Takes the parts in the order and with the types that they were written.
class ImageReader {
 public:
  /// Nothing unless the bytes are all that a writer wrote, unchanged. They must be aligned as a
  /// pointer is, and outlive all that is taken.
  static std::optional<ImageReader> of(std::span<std::byte> bytes);

  template <typename T>
  std::span<T> array() {
    const std::span<std::byte> bytes = take();
    return {reinterpret_cast<T*>(bytes.data()), bytes.size() / sizeof(T)};
  }
  template <typename T>
  T value() {
    return array<T>().front();
  }
  std::string_view text() {
    const std::span<const char> letters = array<char>();
    return {letters.data(), letters.size()};
  }

 private:
  explicit ImageReader(std::span<std::byte> parts) : rest_(parts) {}
  std::span<std::byte> take();

  std::span<std::byte> rest_;
};

}  // namespace tablewright
