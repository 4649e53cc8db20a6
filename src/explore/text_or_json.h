// The choice of format that most commands offer.
#pragma once

#include "command/lookup.h"

namespace tablewright {

inline constexpr Flag kTextOrJson{"format", Flag::Kind::kText, "text", "text or json"};

/// Throws a `Failure` for any other format.
inline bool wants_json(const FlagValues& flags) {
  return choice(flags, kTextOrJson, {"text", "json"}) == "json";
}

}  // namespace tablewright
