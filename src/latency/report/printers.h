// The outputs of `measure` and `report`. docs/tuning/results.md describes them.
#pragma once

#include <string>

#include "latency/report/rows.h"

namespace tablewright {

std::string print_results_table(const Report& report);
std::string print_results_csv(const Report& report);
std::string print_results_json(const Report& report);
/// `llvm-exegesis` takes only one kind in a file. Throws a `Failure` without the helper program.
std::string print_results_yaml(const Report& report, bool of_throughputs);

}  // namespace tablewright
