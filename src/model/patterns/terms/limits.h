// The sizes past which a selection pattern is refused. docs/building/limits.md lists them.
#pragma once

#include <cstddef>

namespace tablewright::limits {

/// The trees that one pattern or fragment becomes when its fragments are inlined.
constexpr std::size_t kPatternAlternatives = 4096;
/// The orders of one tree's commutative and associative operands.
constexpr std::size_t kPatternVariants = 4096;
/// The nodes of all alternatives of one pattern, and those made on the way to them.
constexpr std::size_t kPatternNodes = 1 << 18;
/// Nodes inside nodes, with fragments inlined.
constexpr std::size_t kPatternDepth = 500;
/// The operands of one node, and the values that it gives.
constexpr std::size_t kNodeValues = 4096;
/// The different names in one pattern.
constexpr std::size_t kPatternNames = 1024;
/// The patterns of a target, with all their alternatives, variants and modes.
constexpr std::size_t kPatterns = 1 << 20;
/// Passes over one pattern until its types stop changing.
constexpr std::size_t kInferenceRounds = 2000;

}  // namespace tablewright::limits
