#pragma once

#include <concepts>
#include <limits>
#include <string_view>

#include "records/record.h"

namespace tablewright::ir {

/// `value` as the type that LLVM keeps it in. If it is too large, throws a `Failure` at `owner`
/// that calls it `what`.
template <std::integral Narrow>
Narrow narrowed(std::size_t value, std::string_view what, const Record& owner) {
  constexpr std::size_t kMost = std::numeric_limits<Narrow>::max();
  if (value > kMost) {
    fail(owner.error("table-too-large", "the {} of '{}' is {}, but LLVM's table holds at most {}",
                     what, owner.name(), value, kMost));
  }
  return static_cast<Narrow>(value);
}

}  // namespace tablewright::ir
