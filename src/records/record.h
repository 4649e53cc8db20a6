#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/diagnostics.h"
#include "records/history.h"
#include "records/layout.h"
#include "records/value_ref.h"

namespace tablewright {

/// A list of direct parents, shared by all records that have it.
struct Lineage {
  std::span<const Class* const> parents;
  const Type* type;
};

/// A finished `def`: a shared layout, and a value for each of its fields.
///
/// The `get_` functions throw a `Failure` at the record if it lacks the field, or if the value is
/// of another kind.
struct Record {
  const ValueStore* store = nullptr;
  Symbol symbol = Symbol::kNone;
  /// Counts records as they are written or copied. Generators break ties by it.
  std::uint32_t id = 0;
  /// Dense, below `RecordSet::record_limit()`, for side tables. It must not order any output.
  std::uint32_t index = 0;
  Location where = Location::kNowhere;
  /// Lends its padding to `anonymous`, so that a record is no larger than a cache line.
  [[no_unique_address]] Layout layout;
  bool anonymous = false;
  const Value* values = nullptr;
  const Lineage* lineage = nullptr;
  const Step* history = nullptr;

  std::string_view name() const;
  std::span<const Class* const> parents() const { return lineage->parents; }
  /// Every ancestor, each after its own, and again for each further path to it.
  std::vector<const Class*> superclasses() const;
  /// False for null, which stands for a class that the description lacks.
  bool is_a(const Class* base) const {
    return base != nullptr && lineage->type->derives_from(*base);
  }

  std::span<const Field> fields() const { return layout.fields(); }
  ValueRef at(std::size_t slot) const { return {*store, values[slot]}; }
  /// `exists()` is false if there is no such field.
  ValueRef find(Symbol field) const;
  ValueRef find(std::string_view field) const;

  ValueRef get(std::string_view field) const;
  bool get_bit(std::string_view field) const;
  /// Nothing for `?`.
  std::optional<bool> get_optional_bit(std::string_view field) const;
  std::int64_t get_int(std::string_view field) const;
  std::string_view get_string(std::string_view field) const;
  /// Nothing for `?` and for a missing field.
  std::optional<std::string_view> get_optional_string(std::string_view field) const;
  BitsView get_bits(std::string_view field) const;
  Dag get_dag(std::string_view field) const;
  const Record& get_record(std::string_view field) const;
  /// Null for `?`.
  const Record* get_optional_record(std::string_view field) const;
  std::vector<ValueRef> get_list(std::string_view field) const;
  std::vector<const Record*> get_records(std::string_view field) const;
  std::vector<std::int64_t> get_ints(std::string_view field) const;
  std::vector<std::string_view> get_strings(std::string_view field) const;

  /// Where a field received its value. The record's own place if it has no such field.
  Location where_set(std::string_view field) const;

  /// An error at the record, with a note for each `defm` that led to it.
  template <typename... Args>
  Diagnostic error(std::string_view code, fmt::format_string<Args...> text, Args&&... args) const {
    return with_expansions(tablewright::error(where, code, text, std::forward<Args>(args)...));
  }
  Diagnostic with_expansions(Diagnostic diagnostic) const;
};
static_assert(sizeof(Record) <= 64);

struct Parameter {
  /// As written, and as the dumps show it: "n" and "Class:n".
  Symbol name;
  Symbol qualified_name;
  const Type* type;
  Location where;
  Value variable;
  Value default_value;
  bool required;
};

/// A `class`. Its values are expressions over its parameters.
struct Class : Record {
  std::vector<Parameter> parameters;
  /// The `index` of this class and of each ancestor, sorted.
  std::vector<std::uint32_t> family;

  bool is_or_extends(const Class& base) const {
    return std::ranges::binary_search(family, base.index);
  }
};

}  // namespace tablewright
