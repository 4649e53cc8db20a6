// Reading operands without a branch.
//
// A jump to code for each layout is mispredicted about every other time, which costs more than all
// the rest of decoding. But nearly every layout is a few plain fields and one that is scattered or
// signed. That is data for one piece of code.
#pragma once

#include "emit/codec/conditions.h"
#include "emit/codec/plan.h"

namespace tablewright::codec {

/// For the plan's layouts and rows. One whose values are not so simple doubts every word.
Shortcuts plan_shortcuts(const Plan& plan, Simplifier& simplifier, Conditions& conditions);

}  // namespace tablewright::codec
