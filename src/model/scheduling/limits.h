// The sizes past which a scheduling model is refused. docs/building/limits.md lists them.
#pragma once

#include <cstddef>
#include <cstdint>

namespace tablewright::limits {

/// Sequences, aliases and variants inside one another.
constexpr std::size_t kSchedNesting = 64;
/// Writes in one sequence, once it is spelt out.
constexpr std::size_t kSchedSteps = 4096;
/// Ways of choosing among the variants of one class on one model.
constexpr std::size_t kSchedChoices = 4096;
/// Predicates in one combination of them, once it is written out.
constexpr std::size_t kSchedConditionParts = 4096;
/// A group's table has an entry for each unit of each member.
constexpr std::int64_t kResourceUnits = 65535;

}  // namespace tablewright::limits
