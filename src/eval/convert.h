// The three strengths of conversion between types. Each gives no value where it does not apply.
#pragma once

#include "eval/context.h"

namespace tablewright {

/// Whether it is `int`, or lists of that to any depth.
inline bool holds_ints(const Type& type) {
  return type.is(TypeKind::kList) ? holds_ints(*type.element) : type.is(TypeKind::kInt);
}

/// What can be done at once, such as 5 to `bits<3>`.
Value convert(Context& context, Value value, const Type& type);

/// `cast_to` and `field_form` below, for a value that may not have the right form already.
Value cast_to_other(Context& context, Value value, const Type& own, const Type& type);
Value spell_out_bits(Context& context, Value value, const Type& type);

/// The same as `convert`, or else a `!cast` that waits for the value, if its type allows that.
inline Value cast_to(Context& context, Value value, const Type& type) {
  const Type* own = context.store.type_of(value);
  return own == nullptr || own == &type ? value : cast_to_other(context, value, *own, type);
}

/// The form that a field holds: cast, and for a `bits` type spelled out bit by bit.
inline Value field_form(Context& context, Value value, const Type& type) {
  value = cast_to(context, value, type);
  const bool is_done =
      !type.is(TypeKind::kBits) || !value || context.store.kind(value) == ValueKind::kBits;
  return is_done ? value : spell_out_bits(context, value, type);
}

}  // namespace tablewright
