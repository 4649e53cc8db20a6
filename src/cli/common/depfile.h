// Rules that tell Make and Ninja when to run a job again.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace tablewright {

/// The text of a depfile. Throws a `Failure` for a path that none can hold.
std::string dependency_rule(std::span<const std::string> outputs, std::vector<std::string> inputs);

/// Whether a rule with these inputs alone would be read as one. CMake turns a rule without any into
/// an empty file, and Make takes a `=` in the first for an assignment.
bool can_start_rule(std::span<const std::string> inputs);

}  // namespace tablewright
