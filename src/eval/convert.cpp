#include "eval/convert.h"

#include "eval/bits_builder.h"

namespace tablewright {
namespace {

/// As a signed or as an unsigned number.
bool fits(std::int64_t number, unsigned width) {
  return width >= 64 || number >> width == 0 || (width > 0 && number >> (width - 1) == -1);
}

Value convert_number(Context& context, Value value, ValueKind kind, const Type& type) {
  const std::optional<std::int64_t> number = context.store.number_of(value);
  if (type.is(TypeKind::kInt)) return number ? context.store.make_int(*number) : Value();
  if (kind == ValueKind::kBits) {
    const bool is_one_bit = type.is(TypeKind::kBit) && context.store.bits(value).width() == 1;
    return is_one_bit ? bit_of(context.store, value, 0) : Value();
  }
  const std::int64_t known = number.value_or(0);
  if (type.is(TypeKind::kBit)) return known == 0 || known == 1 ? Value::bit(known == 1) : Value();
  if (!type.is(TypeKind::kBits)) return {};
  const bool allowed = kind == ValueKind::kBit ? type.width == 1 : fits(known, type.width);
  return allowed ? bits_of_number(context.store, known, type.width) : Value();
}

Value convert_list(Context& context, Value list, const Type& element) {
  const Values elements = context.store.node(list).operands();
  ValueBuffer converted;
  for (const Value each : elements) {
    converted.push_back(convert(context, each, element));
    if (!converted.back()) return {};
  }
  return std::ranges::equal(converted, elements) ? list
                                                 : context.store.make_list(element, converted);
}

/// Bits that name an operand never become an `int`, but can still be the `bits` that they were.
/// That waits for all but fields, since dumps show both casts in a class.
Value before_widening(Context& context, Value value, const Type& type) {
  const Node* cast = context.store.node_if(ValueKind::kOperator, value);
  if (cast == nullptr || cast->op != Op::kCast || !holds_ints(context.types[cast->type])) return {};
  if ((context.store.triggers(value) & trigger::kAnyVariable & ~trigger::kField) != 0) return {};
  const Type* original = context.store.type_of((*cast)[0]);
  const bool suits = original != nullptr && !holds_ints(*original) && original->converts_to(type);
  return suits ? convert(context, (*cast)[0], type) : Value();
}

}  // namespace

Value convert(Context& context, Value value, const Type& type) {
  const Type* own = context.store.type_of(value);
  if (own == nullptr || own == &type) return value;
  const ValueKind kind = context.store.kind(value);
  if (kind == ValueKind::kBit || kind == ValueKind::kBits || kind == ValueKind::kInt) {
    return convert_number(context, value, kind, type);
  }
  if (kind == ValueKind::kList) {
    return type.is(TypeKind::kList) ? convert_list(context, value, *type.element) : Value();
  }
  if (own->is_a(type)) return value;
  if (const Value bits = before_widening(context, value, type)) return bits;
  if (!own->is(TypeKind::kBit) || &type != &context.types.small_bits(1)) return {};
  BitsBuilder bits(context.store, 1);
  bits.put_bit(0, value);
  return bits.finish();
}

Value cast_to_other(Context& context, Value value, const Type& own, const Type& type) {
  // `true` and `false` are integers, so this is the commonest conversion by far.
  if (type.is(TypeKind::kBit) && (value == Value::small(0) || value == Value::small(1))) {
    return Value::bit(value == Value::small(1));
  }
  if (own.is_a(type)) return value;
  if (const Value converted = convert(context, value, type)) return converted;
  if (!own.converts_to(type)) return {};
  return context.store.make_operator(Op::kCast, type, std::array{value});
}

Value spell_out_bits(Context& context, Value value, const Type& type) {
  BitsBuilder bits(context.store, type.width);
  bits.put(0, value, 0, type.width);
  return bits.finish();
}

}  // namespace tablewright
