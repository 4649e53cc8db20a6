// What the operating system lets this process use.
#pragma once

#include <cstddef>
#include <cstdint>

namespace tablewright {

/// Those that it may run on, which `taskset` or a container can make fewer than the machine has.
unsigned usable_processors();

/// A thread reserves about 220 MiB for its stacks and its heap, and needs room to work in.
constexpr std::size_t kBytesPerThread = std::size_t{512} << 20;

/// In bytes.
struct MemoryLimits {
  static constexpr std::size_t kNone = SIZE_MAX;

  /// `ulimit -v`, against which even addresses that are only reserved count.
  std::size_t addresses;
  /// `ulimit -d`, against which all private, writable memory counts, used or not.
  std::size_t data;
};

MemoryLimits memory_limits();

}  // namespace tablewright
