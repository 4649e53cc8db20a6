// Values that evaluation could not finish.
#pragma once

#include <string>

#include "eval/context.h"

namespace tablewright {

/// Whether a finished record with this layout may hold the value. Bits may still refer to fields.
bool is_resolved(const ValueStore& store, Value value, Layout layout);

/// A cast among the value's bits whose number does not fit, or no value.
Value misfit_in(const ValueStore& store, Value value);

/// Names the innermost part that is stuck, and why if that is plain.
std::string why_unresolved(const Context& context, Value value);

}  // namespace tablewright
