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
#include "records/value_store.h"

namespace tablewright {

/// What a record finds its store by, at a distance that it knows.
struct StoreAnchor {
  const ValueStore* store;
};

/// A finished `def`: a shared shape, and a value for each of its fields. It holds no pointer, so it
/// is the same in an image, and a copy needs a `StoreAnchor` of its own: see `LooseRecord`.
///
/// The `get_` functions throw a `Failure` at the record if it lacks the field, or if the value is
/// of another kind.
struct Record {
  Symbol symbol = Symbol::kNone;
  /// Counts records as they are written or copied. Generators break ties by it.
  std::uint32_t id = 0;
  /// Dense, below `RecordSet::record_limit()`, for side tables. It must not order any output.
  std::uint32_t index = 0;
  Location where = Location::kNowhere;
  std::uint32_t shape : 31 = 0;
  bool anonymous : 1 = false;
  StoreOffset row = StoreOffset::kNone;
  StoreOffset last_step = StoreOffset::kNone;
  /// In units of a record's alignment.
  std::int32_t to_anchor = 0;

  const ValueStore& store() const {
    const auto* anchor = reinterpret_cast<const std::uint32_t*>(this) + to_anchor;
    return *reinterpret_cast<const StoreAnchor*>(anchor)->store;
  }
  const Layout& layout() const { return store().shapes[shape].layout; }
  const Lineage& lineage() const { return *store().shapes[shape].lineage; }
  std::span<const Value> values() const { return {store().at<Value>(row), layout().size}; }
  /// Its last step. May be null.
  const Step* history() const {
    return last_step != StoreOffset::kNone ? store().at<Step>(last_step) : nullptr;
  }

  std::string_view name() const { return store().symbols[symbol]; }
  std::span<const Class* const> parents() const { return lineage().parents; }
  /// Every ancestor, each after its own, and again for each further path to it.
  std::vector<const Class*> superclasses() const;
  /// False for null, which stands for a class that the description lacks.
  bool is_a(const Class* base) const {
    return base != nullptr && lineage().type->derives_from(*base);
  }

  std::span<const Field> fields() const { return layout().fields(); }
  ValueRef at(std::size_t slot) const { return {store(), store().at<Value>(row)[slot]}; }
  /// `exists()` is false if there is no such field.
  ValueRef find(Symbol field) const {
    const std::uint32_t slot = layout().find(field);
    return slot < layout().size ? at(slot) : ValueRef(store(), Value());
  }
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
static_assert(sizeof(Record) == 32 && alignof(Record) == alignof(std::uint32_t));

/// A record that lies outside its store, and may be copied.
struct LooseRecord : Record {
  LooseRecord(const ValueStore& home, const Record& original) : Record(original), anchor{&home} {
    to_anchor = sizeof(Record) / alignof(Record);
  }
  explicit LooseRecord(const Record& original) : LooseRecord(original.store(), original) {}

  StoreAnchor anchor;
};
static_assert(sizeof(LooseRecord) == sizeof(Record) + sizeof(StoreAnchor));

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
struct Class : LooseRecord {
  explicit Class(const ValueStore& home) : LooseRecord(home, {}) {}

  std::vector<Parameter> parameters;
  /// The `index` of this class and of each ancestor, sorted.
  std::vector<std::uint32_t> family;

  bool is_or_extends(const Class& base) const {
    return std::ranges::binary_search(family, base.index);
  }
};

}  // namespace tablewright
