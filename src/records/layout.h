#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/symbols.h"
#include "records/types.h"

namespace tablewright {

struct Field {
  Symbol name;
  /// Declared with `field`: it may stay unresolved, and is printed first.
  bool open_ended;
  const Type* type;

  bool operator==(const Field&) const = default;
};

/// A sequence of fields that only grows, with an index by name.
class FieldTable {
 public:
  static constexpr std::uint32_t kAbsent = UINT32_MAX;

  explicit FieldTable(std::span<const Field> first = {});

  std::span<const Field> fields() const { return fields_; }
  void add(const Field& field);

  std::uint32_t find(Symbol name) const {
    for (std::size_t i = home_of(name);; ++i) {
      const Entry& entry = index_[i & mask_];
      if (entry.name == name || entry.name == Symbol::kNone) return entry.slot;
    }
  }

 private:
  struct Entry {
    Symbol name = Symbol::kNone;
    std::uint32_t slot = kAbsent;
  };

  static std::size_t home_of(Symbol name) { return index_of(name) * 0x9E3779B97F4A7C15U >> 40; }
  void enter(std::size_t slot);
  void rebuild_index();

  std::vector<Field> fields_;
  std::vector<Entry> index_;
  std::size_t mask_ = 0;
};

/// The fields of a record, in storage order: the first `size` of a table that is shared by all
/// records which start alike.
struct Layout {
  const FieldTable* table = nullptr;
  std::uint32_t size = 0;

  std::span<const Field> fields() const { return table->fields().first(size); }
  /// The slot of a field. It is `size` or more if there is none.
  std::uint32_t find(Symbol name) const { return table->find(name); }
  bool has(Symbol name) const { return find(name) < size; }

  bool operator==(const Layout&) const = default;
};

/// A list of direct parents, shared by all records that have it.
struct Lineage {
  std::span<const Class* const> parents;
  const Type* type;
  /// The evaluator's note of the shape that the latest of those records had.
  mutable std::uint32_t latest_shape = 0;
};

/// What records of one kind share.
struct RecordShape {
  Layout layout;
  const Lineage* lineage;

  bool operator==(const RecordShape&) const = default;
};

}  // namespace tablewright
