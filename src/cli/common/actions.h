#pragma once

#include <span>

#include "command/action.h"

namespace tablewright {

/// The first is the default.
std::span<const Action* const> all_actions();

}  // namespace tablewright
