// `tablewright gen`: many jobs of `llvm-tblgen`, with one parse and one model for each root.
#pragma once

#include "cli/common/console.h"
#include "cli/tablewright/gen/job_list.h"

namespace tablewright {

/// Prints what the jobs have to say, in their order. False if any was wrong or failed.
bool run_gen(const GenRequest& request, const Console& console);

}  // namespace tablewright
