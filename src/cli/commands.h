#pragma once

#include <span>

#include "command/command.h"

namespace tablewright {

/// The subcommands of `tablewright`, in the order of `--help`.
std::span<const Command* const> all_commands();

}  // namespace tablewright
