// What `measure` and `report` say on standard error: a count for each cause.
#pragma once

#include <span>
#include <string>

#include "latency/report/rows.h"

namespace tablewright {

/// With `lists_names`, each count of rows without a figure is followed by their opcodes.
std::string print_results_summary(const Report& report, std::span<const OpcodeSnippets> refused,
                                  bool lists_names);

}  // namespace tablewright
