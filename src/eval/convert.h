// The three strengths of conversion between types. Each gives no value where it does not apply.
#pragma once

#include "eval/context.h"

namespace tablewright {

/// What can be done at once, such as 5 to `bits<3>`.
Value convert(Context& context, Value value, const Type& type);

/// The same, or else a `!cast` that waits for the value, if its type allows the conversion.
Value cast_to(Context& context, Value value, const Type& type);

/// The form that a field holds: cast, and for a `bits` type spelled out bit by bit.
Value field_form(Context& context, Value value, const Type& type);

}  // namespace tablewright
