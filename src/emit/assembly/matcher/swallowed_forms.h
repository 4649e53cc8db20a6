#pragma once

#include "base/diagnostics.h"
#include "emit/assembly/matcher/plan.h"

namespace tablewright::matcher {

/// Warns of each form that the matcher never reaches, because an earlier row takes the same
/// operands for another instruction whenever this one's features are on.
void warn_of_swallowed_forms(const Plan& plan, Diagnostics& diagnostics);

}  // namespace tablewright::matcher
