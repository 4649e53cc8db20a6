// Runs the jobs of a description's build, and keeps only their diagnostics.
#pragma once

#include "command/build_report.h"
#include "eval/load.h"
#include "model/target.h"

namespace tablewright {

/// `options` is how the target's records were loaded. Once its stop is requested, no further job
/// starts.
BuildReport try_build(const Target& target, const LoadOptions& options, unsigned threads);

}  // namespace tablewright
