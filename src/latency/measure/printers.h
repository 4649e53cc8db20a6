// The outputs of `tablewright measure`. docs/measure.md describes them.
#pragma once

#include <string>

#include "latency/measure/sweep.h"

namespace tablewright {

std::string print_measurement_table(const Sweep& sweep);
std::string print_measurement_csv(const Sweep& sweep);
std::string print_measurement_json(const Sweep& sweep);
std::string print_measurement_yaml(const Sweep& sweep);
/// For standard error: each opcode that has no snippet, and then the counts by status and reason.
std::string print_sweep_summary(const SweepResult& result);

}  // namespace tablewright
