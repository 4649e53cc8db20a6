// The sizes past which a combine rule is refused. docs/building/limits.md lists them.
#pragma once

#include <cstddef>

namespace tablewright::limits {

/// Patterns in one list, and operands in one pattern.
constexpr std::size_t kCombinePatternSize = 255;
/// Ways to choose among the alternatives of one rule's fragments, whatever the rule allows itself.
constexpr std::size_t kCombinePermutations = 4096;

}  // namespace tablewright::limits
