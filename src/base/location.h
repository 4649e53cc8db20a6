#pragma once

#include <cstdint>

namespace tablewright {

/// A byte of some source file. `SourceFiles` turns it into a path, a line and a column.
enum class Location : std::uint32_t { kNowhere };

constexpr Location operator+(Location start, std::uint32_t bytes) {
  return Location{static_cast<std::uint32_t>(start) + bytes};
}

}  // namespace tablewright
