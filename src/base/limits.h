// The sizes past which an input is refused. docs/building/limits.md lists them.
#pragma once

#include <cstddef>

namespace tablewright::limits {

constexpr std::size_t kFileBytes = std::size_t{256} << 20;
constexpr std::size_t kIncludeDepth = 200;
/// Statements inside statements and values inside values, as written.
constexpr std::size_t kSyntaxDepth = 1000;
/// Values inside values, as computed.
constexpr std::size_t kValueDepth = 4000;
/// Operators, fields and `Class<...>` values whose evaluation is waiting on one another.
constexpr std::size_t kEvaluationDepth = 10000;
constexpr std::size_t kListLength = std::size_t{1} << 24;
constexpr std::size_t kStringBytes = std::size_t{64} << 20;
constexpr std::size_t kBitWidth = 65535;
/// Instructions in one `--group`, whose output has a mask for each pair of them.
constexpr std::size_t kGroupMembers = 256;
/// Errors reported before a run gives up.
constexpr std::size_t kErrors = 20;
/// Choices tried in looking for features that meet some predicates.
constexpr std::size_t kFeatureSearchSteps = 100'000;
/// Operators in one formula of an operand's meaning, with every shared part written out.
constexpr std::size_t kFormulaSize = 20'000;
/// Bytes of code that `decode` describes in full, which takes hundreds of bytes for each.
constexpr std::size_t kDescribedCodeBytes = std::size_t{1} << 20;

}  // namespace tablewright::limits
