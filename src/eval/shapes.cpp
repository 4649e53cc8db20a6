#include "eval/shapes.h"

namespace tablewright {

Shapes::Shapes(RecordSet& set)
    : set_(set),
      empty_layout_{&set.field_tables.emplace_back(), 0},
      empty_lineage_(set.arena.make(Lineage{{}, &set.store.types.any_record()})) {
  look_up({empty_layout_, empty_lineage_});  // Shape 0, which a class has until it is defined.
}

std::uint32_t Shapes::look_up(const RecordShape& shape) {
  std::vector<RecordShape>& all = set_.store.shapes;
  const auto [known, is_new] =
      numbers_.try_emplace({key_of(shape.layout), shape.lineage}, all.size());
  if (is_new) all.push_back(shape);
  return shape.lineage->latest_shape = known->second;
}

Layout Shapes::with_field(Layout layout, const Field& field) {
  const std::span<const Field> shared = layout.table->fields();
  if (layout.size == shared.size()) {
    // Growing the table is invisible to the layouts that use a shorter part of it.
    const_cast<FieldTable*>(layout.table)->add(field);
  } else if (shared[layout.size] != field) {
    const FieldTable*& fork = forks_[{key_of(layout), field.name, field.open_ended, field.type}];
    if (fork == nullptr) {
      FieldTable& table = set_.field_tables.emplace_back(layout.fields());
      table.add(field);
      fork = &table;
    }
    layout.table = fork;
  }
  return {layout.table, layout.size + 1};
}

Shapes::Merger Shapes::merge(Layout own, Layout parent) {
  const auto [known, is_new] = mergers_.try_emplace({key_of(own), key_of(parent)});
  if (!is_new) return known->second;
  std::vector<std::uint32_t> slots;
  for (std::uint32_t i = 0; i < parent.size; ++i) {
    const Field field = parent.fields()[i];  // A copy, since both may share the table that grows.
    if (!own.has(field.name)) own = with_field(own, field);
    slots.push_back(own.find(field.name));
  }
  return known->second = {own, set_.arena.copy(std::span<const std::uint32_t>(slots))};
}

const Lineage* Shapes::with_parent(const Lineage* lineage, const Class& parent) {
  const Lineage*& longer = lineages_[{lineage, &parent}];
  if (longer == nullptr) {
    std::vector<const Class*> parents(lineage->parents.begin(), lineage->parents.end());
    parents.push_back(&parent);
    longer = set_.arena.make(Lineage{set_.arena.copy(std::span<const Class* const>(parents)),
                                     &set_.store.types.record(parents)});
  }
  return longer;
}

}  // namespace tablewright
