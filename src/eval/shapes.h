#pragma once

#include <absl/container/flat_hash_map.h>

#include <span>
#include <tuple>

#include "records/record_set.h"

namespace tablewright {

/// Makes the layouts and lineages that records share. Each step from one to the next is worked out
/// once, for the first record that takes it.
class Shapes {
 public:
  struct Merger {
    Layout layout;
    /// Where each of the parent's fields lies in `layout`.
    std::span<const std::uint32_t> slots;
  };

  explicit Shapes(RecordSet& set);

  Layout empty_layout() const { return empty_layout_; }
  const Lineage* empty_lineage() const { return empty_lineage_; }

  /// `field` must be new to `layout`.
  Layout with_field(Layout layout, const Field& field);
  /// A field that both have keeps its slot and its type.
  Merger merge(Layout own, Layout parent);
  const Lineage* with_parent(const Lineage* lineage, const Class& parent);
  /// For `Record::shape`.
  std::uint32_t number_of(const RecordShape& shape) {
    // Most records add no field to those of their parents.
    const std::uint32_t latest = shape.lineage->latest_shape;
    return set_.store.shapes[latest] == shape ? latest : look_up(shape);
  }

 private:
  using LayoutKey = std::pair<const FieldTable*, std::uint32_t>;
  static LayoutKey key_of(Layout layout) { return {layout.table, layout.size}; }

  std::uint32_t look_up(const RecordShape& shape);

  RecordSet& set_;
  Layout empty_layout_;
  const Lineage* empty_lineage_;
  absl::flat_hash_map<std::tuple<LayoutKey, Symbol, bool, const Type*>, const FieldTable*> forks_;
  absl::flat_hash_map<std::pair<LayoutKey, LayoutKey>, Merger> mergers_;
  absl::flat_hash_map<std::pair<const Lineage*, const Class*>, const Lineage*> lineages_;
  absl::flat_hash_map<std::pair<LayoutKey, const Lineage*>, std::uint32_t> numbers_;
};

}  // namespace tablewright
