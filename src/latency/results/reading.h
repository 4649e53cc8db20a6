// From the JSON that `measure` saved back to results.
#pragma once

#include <string_view>

#include "latency/results/results.h"

namespace tablewright {

/// Keeps every row, in its order. Throws a `Failure` that names `path` and the place in it.
Results read_results(std::string_view path, std::string_view text);

}  // namespace tablewright
