// From an opcode's rows to what it needs. Here is what its verdicts rest on too.
#pragma once

#include "latency/judging/needs.h"
#include "latency/results/results.h"

namespace tablewright {

/// These two are for a row that has a snippet and a share of its own.
PathNeed need_of(const PathResult& path);
/// Integer and floating-point units may each need a cycle to take the other's vector.
bool may_hold_bypass(const PathResult& path);

/// Whether all that the register form names is among the load form's resources.
bool does_the_same_work(const Timing& load_form, const Timing& register_form);

}  // namespace tablewright
