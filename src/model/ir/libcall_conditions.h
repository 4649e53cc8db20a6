// The conditions of runtime libraries that are dags of `all_of`, `any_of` and `not`.
#pragma once

#include <optional>
#include <string>

namespace tablewright {

struct Record;

/// The C++ for a predicate's `CondDag`. Nothing if it has none. Throws a `Failure`.
std::optional<std::string> composed_condition(const Record& predicate);

}  // namespace tablewright
