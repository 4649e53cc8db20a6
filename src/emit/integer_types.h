#pragma once

#include <cstdint>
#include <string_view>

namespace tablewright {

/// The narrowest of C++'s unsigned types that holds `largest`.
constexpr std::string_view unsigned_type_for(std::uint64_t largest) {
  if (largest <= UINT8_MAX) return "uint8_t";
  if (largest <= UINT16_MAX) return "uint16_t";
  return largest <= UINT32_MAX ? "uint32_t" : "uint64_t";
}

}  // namespace tablewright
