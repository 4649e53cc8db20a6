#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "emit/action.h"

namespace tablewright {

/// One of the reference's actions.
struct ActionEntry {
  std::string_view name;
  /// Null if it is not built.
  const Action* action = nullptr;
  /// The flags of an action that is not built, which are accepted and have no effect.
  /// A name that ends in `=` takes a value.
  std::vector<std::string_view> unused_flags = {};
};

/// The first is the default.
std::span<const ActionEntry> all_actions();

}  // namespace tablewright
