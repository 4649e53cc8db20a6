#include "eval/binder.h"

#include <algorithm>

#include "base/limits.h"
#include "base/names.h"
#include "eval/bits_builder.h"
#include "eval/convert.h"
#include "eval/finish.h"
#include "eval/fold.h"
#include "eval/operator_binder.h"
#include "records/dialects.h"

namespace tablewright {

using Kind = Expr::Kind;

Value Binder::bind(const Expr& expr, const Type* expected, Unknown unknown) const {
  switch (expr.kind) {
    case Kind::kInteger:
      return store_.make_int(expr.number);
    case Kind::kBinary:
      return bits_of_number(store_, expr.number, expr.width);
    case Kind::kString:
    case Kind::kCode:
      return Value::string(expr.text, expr.kind == Kind::kCode);
    case Kind::kIdentifier:
      return identifier(expr, unknown);
    case Kind::kInstance:
      return instance(expr);
    case Kind::kBitList:
      return bit_list(expr);
    case Kind::kList:
      return list(expr, expected);
    case Kind::kDag:
      return dag(expr);
    case Kind::kOperator:
      return OperatorBinder(*this, expr, expected).bind();
    case Kind::kBitSlice:
      return bit_slice(expr, bind(expr[0], expected, unknown));
    case Kind::kSubscript:
    case Kind::kListSlice:
      return list_slice(expr, bind(expr[0], expected, unknown));
    case Kind::kField:
      return field(expr, bind(expr[0], expected, unknown));
    case Kind::kPaste:
      return paste(expr, bind(expr[0], expected, unknown), expected);
    default:  // Ranges and labels are read by what holds them.
      return Value::unset();
  }
}

bool Binder::has_type(Value value, TypeKind kind) const {
  const Type* type = store_.type_of(value);
  return type != nullptr && type->is(kind);
}

Value Binder::apply(const Expr& expr, Op op, const Type& type, Values operands) const {
  try {
    return fold(context_, {record_}, op, type, operands);
  } catch (Failure& failure) {
    Diagnostic& problem = failure.diagnostic;
    const bool in_record = record_ != nullptr && record_->where != Location::kNowhere;
    if (problem.where == Location::kNowhere) {
      problem.where = in_record ? context_.blame(expr.start, record_->where) : expr.start;
    }
    if (problem.where != expr.start) add_context(problem, expr.start, "while evaluating this");
    if (!can_postpone(failure)) throw;
    return postpone(context_, std::move(failure), type);
  }
}

Value Binder::identifier(const Expr& expr, Unknown unknown) const {
  if (const Value local = scopes_.find_local({expr.text, expr.start})) return local;
  const Value text = Value::string(expr.text);
  if (unknown == Unknown::kIsText) return text;
  if (const Value global = scopes_.find_global({expr.text, expr.start})) return global;
  // A def may name itself. The cast waits for its last pass.
  if (record_ != nullptr && record_->name == text && !record_->is_class &&
      scopes_.current_multiclass == nullptr) {
    context_.mention({Mention::Kind::kRecord, expr.text, expr.start});
    return store_.make_operator(Op::kCast, *record_->lineage->type, std::array{text});
  }
  scopes_.reject_unknown_value({expr.text, expr.start});
}

Value Binder::instance(const Expr& expr) const {
  const ClassDefinition& definition = scopes_.get_class({expr.text, expr.start});
  const Arguments given = arguments(expr, definition.signature);
  check_complete(context_, definition.signature, given, expr.start);
  ValueBuffer operands{Value::small(definition.result->index),
                       Value::small(static_cast<std::int64_t>(given.values.size()))};
  operands.insert(operands.end(), given.values.begin(), given.values.end());
  operands.insert(operands.end(), given.named_positions.begin(), given.named_positions.end());
  const Value call = make_instance(context_, operands, expr.start);
  if (has_variables(context_, call)) return call;
  try {
    return instantiate(context_, call);
  } catch (Failure& failure) {
    if (!can_postpone(failure)) throw;
    return postpone(context_, std::move(failure), *store_.type_of(call));
  }
}

std::size_t Binder::named_position(const Expr& argument, const Signature& signature) const {
  std::vector<std::string_view> names;
  for (const Parameter& parameter : signature.parameters) {
    if (parameter.name == argument.text) {
      context_.mention({Mention::Kind::kArgument, argument.text, argument.start, parameter.where});
      return names.size();
    }
    names.push_back(context_.text(parameter.name));
  }
  const std::string_view name = context_.text(argument.text);
  fail(argument.start, "unknown-argument", "'{}' has no template argument '{}'{}",
       context_.text(signature.name), name, suggestion(name, names));
}

Arguments Binder::arguments(const Expr& parent, const Signature& signature,
                            bool of_multiclass) const {
  const std::vector<Parameter>& parameters = signature.parameters;
  Arguments result;
  for (const Expr* argument : parent.operands) {
    std::size_t position = result.values.size();
    if (position == parameters.size()) {
      fail(argument->start, "too-many-arguments",
           "'{}' takes {} template argument{}, and this is one more", context_.text(signature.name),
           position, position == 1 ? "" : "s");
    }
    const bool is_named = argument->kind == Kind::kNamed;
    if (is_named) {
      position = named_position(*argument, signature);
      result.named_positions.push_back(Value::small(static_cast<std::int64_t>(position)));
      argument = argument->operands[0];
    } else if (!result.named_positions.empty()) {
      fail(argument->start, "argument-order", "after a named template argument, all must be named");
    }
    result.values.push_back(value(*argument, parameters[position].type));
    if (is_named && result.values.back().is_unset()) {
      fail(argument->start, "unset-argument", "a named template argument cannot be '?'");
    }
  }
  for (std::size_t i = 0; i < result.values.size(); ++i) {
    const Parameter& parameter = parameters[result.parameter(i)];
    Value& given = result.values[i];
    if (of_multiclass && dialect::kLooseArgumentsOfParents.has(store_.release) &&
        (has_type(given, TypeKind::kRecord) || store_.int_of(given).value_or(0) < 0)) {
      continue;
    }
    const Value converted = converted_argument(parent[i], parameter, given);
    if (!of_multiclass || !converted.is_bit() || !dialect::kParentsKeepInts.has(store_.release)) {
      given = converted;
    }
  }
  return result;
}

Value Binder::converted_argument(const Expr& syntax, const Parameter& parameter,
                                 Value value) const {
  const Value converted = cast_to(context_, value, *parameter.type);
  if (!converted) {
    fail(error(syntax.start, "type-mismatch",
               "template argument '{}' has type '{}', and cannot be {}",
               context_.text(parameter.name), parameter.type->to_string(), context_.describe(value))
             .note(parameter.where, "declared here"));
  }
  return converted;
}

Value Binder::bit_list(const Expr& expr) const {
  ValueBuffer parts;
  for (const Expr* part : expr.operands) parts.push_back(value(*part));
  const auto is_spread = [&](Value part) {
    const ValueKind kind = store_.kind(part);
    return (kind == ValueKind::kBits || kind == ValueKind::kVariable) &&
           has_type(part, TypeKind::kBits);
  };
  std::size_t width = 0;
  for (const Value part : parts) width += is_spread(part) ? store_.type_of(part)->width : 1;
  if (width > limits::kBitWidth)
    fail(expr.start, "too-large", "this has more than {} bits", limits::kBitWidth);

  auto at = static_cast<unsigned>(width);
  BitsBuilder bits(store_, at);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (is_spread(parts[i])) {
      const unsigned count = store_.type_of(parts[i])->width;
      bits.put(at -= count, parts[i], 0, count);
    } else if (const Value bit = cast_to(context_, parts[i], store_.types.bit())) {
      bits.put_bit(--at, bit);
    } else {
      fail(context_.blame(expr[i].start, expr.start), "type-mismatch",
           "between braces, {} cannot stand for bits", context_.describe(parts[i]));
    }
  }
  return bits.finish();
}

Value Binder::list(const Expr& expr, const Type* expected) const {
  if (expected != nullptr && !expected->is(TypeKind::kList)) {
    fail(context_.blame(expr.start, expr.operands.empty() ? expr.start : expr[0].start),
         "type-mismatch", "type '{}' is needed here, not a list", expected->to_string());
  }
  const Type* wanted = expected != nullptr ? expected->element : nullptr;
  ValueBuffer elements;
  for (const Expr* element : expr.operands) elements.push_back(value(*element, wanted));
  const Type* stated = expr.type != nullptr ? &scopes_.get_type(*expr.type) : nullptr;

  const Type* found = nullptr;
  for (std::size_t i = 0; i < elements.size(); ++i) {
    const Type* type = store_.type_of(elements[i]);
    if (type == nullptr) continue;
    const Type* both = found != nullptr ? store_.types.common(*found, *type) : type;
    if (both == nullptr) {
      fail(context_.blame(expr[i].start, expr.next), "type-mismatch",
           "a list of '{}' cannot also hold {}", found->to_string(),
           context_.describe(elements[i]));
    }
    found = both;
  }
  const auto require = [&](const Type* required) {
    if (found == nullptr || required == nullptr || found->converts_to(*required)) return;
    fail(context_.blame(expr.start, expr.next), "type-mismatch",
         "a list of '{}' is needed, but this one is of '{}'", required->to_string(),
         found->to_string());
  };
  require(stated);
  if (stated != nullptr) found = stated;
  require(wanted);
  if (found == nullptr && wanted == nullptr) {
    fail(context_.blame(expr.start, expr.next), "untyped-list",
         "nothing here tells this list's element type; write it after the list, as in []<int>");
  }
  return store_.make_list(found != nullptr ? *found : *wanted, elements);
}

Value Binder::dag(const Expr& expr) const {
  const std::size_t count = expr.operands.size() - 1;
  ValueBuffer parts(DagView::kFirstArgument + 2 * count);
  for (std::size_t i = 0; i <= count; ++i) {
    const bool is_named = expr[i].kind == Kind::kNamed;
    const std::size_t slot = i == 0 ? 0 : i + 1;
    parts[slot] = value(is_named ? expr[i][0] : expr[i]);
    if (is_named) parts[i == 0 ? 1 : slot + count] = Value::string(expr[i].text);
  }
  return store_.make_node(ValueKind::kDag, store_.types.dag(), parts);
}

void Binder::index_field(Name name, Value record) const {
  const Step* history = record.is_record() ? store_.record(record).history() : nullptr;
  for (const Class* base : store_.type_of(record)->classes) {
    const Draft& body = context_.classes[base->index].body;
    if (history == nullptr && body.layout.has(name.symbol)) history = body.history;
  }
  Mention mention = context_.field_mention(name, history);
  mention.value = record;
  context_.mention(mention);
}

Value Binder::field(const Expr& expr, Value record) const {
  if (const Type* type = field_type(context_, record, expr.text)) {
    if (context_.set.name_index != nullptr) index_field({expr.text, expr.mark}, record);
    return fold_field(context_, {record_}, record, expr.text, *type);
  }
  std::vector<std::string_view> names;
  if (record.is_record()) {
    add_field_names(context_, store_.record(record).layout(), names);
  } else if (const Type* type = store_.type_of(record)) {
    for (const Class* base : type->classes)
      add_field_names(context_, context_.classes[base->index].body.layout, names);
  }
  const std::string_view name = context_.text(expr.text);
  fail(expr.mark, "unknown-field", "{} has no field '{}'{}", context_.describe(record), name,
       suggestion(name, names));
}

Value Binder::as_text(const Expr& paste, Value part) const {
  if (!part.is_unset() && !has_type(part, TypeKind::kString))
    part = apply(paste, Op::kCast, store_.types.string(), {part});
  if (part.is_unset()) fail(paste.mark, "type-mismatch", "'#' cannot paste '?'");
  return part;
}

Value Binder::paste(const Expr& expr, Value left, const Type* expected) const {
  const bool is_trailing = expr.operands.size() == 1;
  if (has_type(left, TypeKind::kList)) {
    if (is_trailing) return left;
    return apply(expr, Op::kListConcat, *store_.type_of(left), {left, value(expr[1], expected)});
  }
  left = as_text(expr, left);
  const Value right = is_trailing ? store_.make_string("")
                                  : as_text(expr, bind(expr[1], nullptr, Unknown::kIsText));
  return apply(expr, Op::kStrConcat, store_.types.string(), {left, right});
}

// The forms that hold ranges: `bits{7...4}`, `list[1, 3...5]` and `foreach i = 0...3`.

std::int64_t Binder::bound(const Expr& expr, Value value) const {
  const std::optional<std::int64_t> number = store_.int_of(value);
  if (!number || *number < 0) {
    fail(context_.blame(expr.start, expr.next), "bad-range",
         "a range needs an integer that is known here and not negative, not {}",
         context_.describe(value));
  }
  return *number;
}

Binder::Interval Binder::interval(const Expr& expr) const {
  const Binder outside(context_, scopes_, nullptr);
  const bool is_range = expr.kind == Kind::kRange;
  const Expr& first = is_range ? expr[0] : expr;
  const std::int64_t from = bound(first, outside.value(first));
  return {from, is_range ? bound(expr[1], outside.value(expr[1])) : from};
}

BitRanges Binder::bit_ranges(Exprs ranges) const {
  BitRanges result;
  std::size_t total = 0;
  for (const Expr* range : ranges) {
    const auto [from, to] = interval(*range);
    const auto count = static_cast<std::size_t>(std::abs(from - to)) + 1;
    total += count;
    if (static_cast<std::size_t>(std::max(from, to)) >= limits::kBitWidth ||
        total > limits::kBitWidth) {
      fail(range->start, "too-large", "no value has more than {} bits", limits::kBitWidth);
    }
    if (from >= to)
      result.push_back({static_cast<std::uint16_t>(to), static_cast<std::uint16_t>(count)});
    // An ascending range reverses its bits.
    for (std::int64_t bit = from; from < to && bit <= to; ++bit)
      result.push_back({static_cast<std::uint16_t>(bit), 1});
  }
  std::ranges::reverse(result);
  return result;
}

Value Binder::bit_slice(const Expr& expr, Value source) const {
  const BitRanges ranges = bit_ranges(expr.operands.subspan(1));
  const bool is_number = store_.kind(source) == ValueKind::kInt;
  if (!is_number && !has_type(source, TypeKind::kBits)) {
    fail(expr.mark, "not-bits",
         "bits can be taken from 'bits' or from a known integer, not from {}",
         context_.describe(source));
  }
  const unsigned width = is_number ? 64 : store_.type_of(source)->width;
  BitsBuilder bits(store_, total_width(ranges));
  unsigned at = 0;
  for (const BitRange range : ranges) {
    if (range.end() > width) {
      fail(expr.mark, "bit-out-of-range", "{} has no bit {}", context_.describe(source),
           range.end() - 1);
    }
    bits.put(at, source, range.lsb, range.width);
    at += range.width;
  }
  return bits.finish();
}

/// An integer, or a list of them.
Value Binder::index(const Expr& expr) const {
  const Type& integer = store_.types.integer();
  const Type& integers = store_.types.list(integer);
  const auto checked = [&](const Expr& part, const Type& other) {
    const Value result = value(part);
    if (store_.type_of(result) == &integer || store_.type_of(result) == &other) return result;
    fail(part.start, "bad-index",
         "an index must be an integer, a range or a list of integers, not {}",
         context_.describe(result));
  };
  if (expr.kind != Kind::kRange) return checked(expr, integers);
  return apply(expr, Op::kClosedRange, integers,
               {checked(expr[0], integer), checked(expr[1], integer)});
}

Value Binder::list_slice(const Expr& expr, Value list) const {
  if (!has_type(list, TypeKind::kList)) {
    fail(expr.start, "not-a-list", "only a list has elements, and this is {}",
         context_.describe(list));
  }
  const Type& type = *store_.type_of(list);
  const Type& integer = store_.types.integer();
  Value indexes;
  ValueBuffer singles;
  const auto add = [&](Value more) {
    indexes =
        indexes ? apply(expr, Op::kListConcat, store_.types.list(integer), {indexes, more}) : more;
  };
  const auto add_singles = [&] {
    if (!singles.empty()) add(store_.make_list(integer, singles));
    singles.clear();
  };
  for (const Expr* part : expr.operands.subspan(1)) {
    const Value next = index(*part);
    if (has_type(next, TypeKind::kList)) {
      add_singles();
      add(next);
    } else if (expr.kind == Kind::kSubscript) {
      return apply(expr, Op::kListElement, *type.element, {list, next});
    } else {
      singles.push_back(next);
    }
  }
  add_singles();
  return apply(expr, Op::kListSlice, type, {list, indexes});
}

Value Binder::loop_values(const Expr& expr) const {
  const Type& integers = store_.types.list(store_.types.integer());
  if (expr.kind != Kind::kRangeList && expr.kind != Kind::kRange) {
    const Value one = value(expr);
    if (has_type(one, TypeKind::kList)) return one;
    if (!store_.int_of(one)) {
      fail(context_.blame(expr.start, one.is_unset() ? expr.start : expr.next), "not-a-list",
           "a loop runs over a list or a range, not {}", context_.describe(one));
    }
    return store_.make_list(*integers.element, std::array{store_.make_int(bound(expr, one))});
  }
  const Expr* const self = &expr;
  Value all;
  for (const Expr* range : expr.kind == Kind::kRange ? Exprs(&self, 1) : expr.operands) {
    const auto [from, to] = interval(*range);
    const Value part =
        apply(*range, Op::kClosedRange, integers, {store_.make_int(from), store_.make_int(to)});
    all = all ? apply(*range, Op::kListConcat, integers, {all, part}) : part;
  }
  return all;
}

}  // namespace tablewright
