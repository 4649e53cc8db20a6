#pragma once

#include "model/combines/rule.h"

namespace tablewright::combines {

/// Checks that each pattern, type and flag stands where it may. The rule needs its patterns and its
/// root. Throws a `Failure`; warnings go to `diagnostics`.
void check_rule(const CombineRule& rule, Diagnostics& diagnostics);

}  // namespace tablewright::combines
