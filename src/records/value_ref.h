#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "records/bits.h"
#include "records/value.h"

namespace tablewright {

class ValueStore;
class Dag;
struct Record;
struct Type;

/// A value together with its store: how everything after the evaluator reads values.
/// Each `as_` function gives nothing for a value of another kind.
class ValueRef {
 public:
  ValueRef(const ValueStore& store, Value value) : store_(&store), value_(value) {}

  Value handle() const { return value_; }
  ValueKind kind() const;
  /// Null for `?`.
  const Type* type() const;
  bool exists() const { return static_cast<bool>(value_); }
  bool is_unset() const { return value_.is_unset(); }
  /// Whether no part of it is `?`.
  bool is_complete() const;

  std::optional<bool> as_bit() const;
  std::optional<std::int64_t> as_int() const;
  /// Of an `int`, a `bit` or fully known `bits`.
  std::optional<std::int64_t> as_number() const;
  std::optional<std::string_view> as_string() const;
  std::optional<BitsView> as_bits() const;
  std::optional<std::vector<ValueRef>> as_list() const;
  std::optional<Dag> as_dag() const;
  const Record* as_record() const;

  /// Another value of the same store.
  ValueRef sibling(Value other) const { return {*store_, other}; }
  /// As `-print-records` shows it.
  std::string to_string() const;

  bool operator==(const ValueRef&) const = default;

 private:
  const ValueStore* store_;
  Value value_;
};

class Dag {
 public:
  Dag(ValueRef self, DagView view) : self_(self), view_(view) {}

  ValueRef value() const { return self_; }
  ValueRef op() const { return self_.sibling(view_.op()); }
  /// Whether the operator is the record of that name.
  bool has_op(std::string_view record_name) const;
  /// The name after the operator's colon, without `$`. Empty if there is none.
  std::string_view op_label() const { return text_of(view_.op_name()); }
  std::size_t size() const { return view_.size(); }
  ValueRef argument(std::size_t i) const { return self_.sibling(view_.arguments()[i]); }
  /// Without `$`. Empty if there is none.
  std::string_view name(std::size_t i) const { return text_of(view_.names()[i]); }

 private:
  std::string_view text_of(Value name) const {
    return self_.sibling(name).as_string().value_or("");
  }

  ValueRef self_;
  DagView view_;
};

}  // namespace tablewright
