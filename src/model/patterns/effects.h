#pragma once

#include <cstdint>

#include "model/node_properties.h"

namespace tablewright {

struct IntrinsicProperties;

/// What a pattern or an instruction does besides computing its results.
struct Effects {
  enum Kind : std::uint8_t { kSideEffects = 1, kStore = 2, kLoad = 4 };

  std::uint8_t bits = 0;

  bool has(Kind kind) const { return (bits & kind) != 0; }
  void add_if(bool present, Kind kind) { bits |= present ? kind : 0; }

  Effects operator|(Effects other) const { return {static_cast<std::uint8_t>(bits | other.bits)}; }
  bool operator==(const Effects&) const = default;
};

Effects effects_of(NodeProperties properties);
Effects effects_of(const IntrinsicProperties& intrinsic);

}  // namespace tablewright
