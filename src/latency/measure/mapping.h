#pragma once

#include <cstddef>
#include <cstdint>

namespace tablewright {

/// Zeroed, writable pages that are unmapped with the object. All failures throw a `Failure`.
class Mapping {
 public:
  enum class Sharing : std::uint8_t { kPrivate, kWithChildren };

  /// At exactly `address`, unless that is 0.
  Mapping(std::size_t size, Sharing sharing, std::uintptr_t address = 0);
  Mapping(const Mapping&) = delete;
  Mapping& operator=(const Mapping&) = delete;
  ~Mapping();

  template <typename T>
  T* as() const {
    return static_cast<T*>(start_);
  }
  /// And no longer writable.
  void make_executable();

 private:
  void* start_;
  std::size_t size_;
};

/// Throws a `Failure` that says what could not be done, with the reason in `errno`.
[[noreturn]] void fail_in_system(const char* deed);

}  // namespace tablewright
