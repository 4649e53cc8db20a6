#pragma once

#include <span>
#include <string>

namespace tablewright {

/// The hunks of a unified diff, with three lines of context. Empty if the lines are the same.
std::string line_diff(std::span<const std::string> before, std::span<const std::string> after);

}  // namespace tablewright
