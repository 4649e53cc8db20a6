// What each operator computes.
//
// An error here has no place of its own: it is thrown with `Location::kNowhere`, and whoever knows
// the record or the source text in question fills that in.
#pragma once

#include "eval/context.h"

namespace tablewright {

/// Where an operator is being applied.
struct Site {
  /// Null outside any record.
  const Draft* record = nullptr;
  /// In a record's last pass, a record that is missing is missing for good.
  bool last_pass = false;
};

/// The operator's result, or an expression for it if its operands do not decide it yet.
Value fold(Context& context, Site site, Op op, const Type& type, Values operands);

/// `!eq` in its commonest cases, which need nothing but the handles. Nothing for any other.
inline std::optional<bool> are_equal_by_handle(Value a, Value b) {
  const bool are_interned = (a.is_string() && b.is_string()) || (a.is_record() && b.is_record());
  if (are_interned) return a.payload() == b.payload();
  if (a.is_small_number() && b.is_small_number()) return a.small_number() == b.small_number();
  return std::nullopt;
}

/// Whether the value is `bits` that are all known. They may be too many for an `int`.
inline bool are_known_bits(const ValueStore& store, Value value) {
  return !value.is_pending() && store.kind(value) == ValueKind::kBits &&
         store.bits(value).all_known();
}

/// Whether a test holds. Nothing if that is not known.
inline std::optional<bool> truth_of(const ValueStore& store, Value test) {
  if (const std::optional<std::int64_t> number = store.number_of(test)) return *number != 0;
  return are_known_bits(store, test) ? std::optional(true) : std::nullopt;
}

/// Whether `!and` or `!or` stops at this operand. Nothing if that is not known.
inline std::optional<bool> stops_logic(const ValueStore& store, Op op, Value operand) {
  const std::optional<std::int64_t> number = store.number_of(operand);
  return number ? std::optional(*number == (op == Op::kAnd ? 0 : -1)) : std::nullopt;
}

/// `!size`. Nothing if it is not known.
std::optional<std::size_t> size_of(const ValueStore& store, Value value);

/// Whether the value is a string, a list or a dag that is known well enough to be joined to
/// another.
inline bool is_joinable(const ValueStore& store, Value value) {
  const Node* dag = store.node_if(ValueKind::kDag, value);
  if (dag == nullptr) return value.is_string() || store.kind(value) == ValueKind::kList;
  return DagView(*dag).op().is_record() || DagView(*dag).op().is_unset();
}

/// For `fold_field`, where the field cannot be read yet.
Value fold_waiting_field(Context& context, Site site, Value record, Symbol name, const Type& type);

/// `record.name`, like `fold`. `type` is that of the field as far as it was known before.
inline Value fold_field(Context& context, Site site, Value record, Symbol name, const Type& type) {
  if (record.is_record() && (site.record == nullptr || site.record->self != record)) {
    const ValueStore& store = context.store;
    const Record& owner = store.record(record);
    const Layout layout = store.shapes[owner.shape].layout;
    const Value* row = store.at<Value>(owner.row);
    const std::uint32_t slot = layout.find(name);
    if (slot < layout.size && store.is_concrete(row[slot])) return row[slot];
  }
  return fold_waiting_field(context, site, record, name, type);
}

/// The type of `value.name`, or null if it has no such field.
const Type* field_type(const Context& context, Value value, Symbol name);

/// One application of an operator, for the files that implement a family of them.
struct Call {
  Context& context;
  ValueStore& store;
  Site site;
  Op op;
  const Type& type;
  Values operands;

  Value operator[](std::size_t i) const { return operands[i]; }
  const Node* list(std::size_t i) const { return store.node_if(ValueKind::kList, operands[i]); }
};

// Each gives no value if the operator must wait.
Value fold_arithmetic(const Call& call);
Value fold_comparison(const Call& call);
Value fold_string_operator(const Call& call);
Value fold_list_operator(const Call& call);
Value fold_iteration(const Call& call);
Value fold_dag_operator(const Call& call);
Value fold_record_operator(const Call& call);

}  // namespace tablewright
