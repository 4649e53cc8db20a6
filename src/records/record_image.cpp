// A record set in an image.
//
// Records, their rows and steps, values and texts hold no pointers, and are used where they lie.
// Types, shapes and classes do hold some. They are a hundredth of the whole, and are made anew.
#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <utility>

#include "base/image_stream.h"
#include "records/live_nodes.h"
#include "records/record_set.h"
#include "records/row_scan.h"

namespace tablewright {
namespace {

using Numbers = std::vector<std::uint32_t>;

template <typename Enumeration>
std::uint32_t number_for(Enumeration it) {
  return static_cast<std::uint32_t>(it);
}

/// Takes numbers in the order in which they were added to a list.
class NumberCursor {
 public:
  explicit NumberCursor(ImageReader& image) : rest_(image.array<std::uint32_t>()) {}

  bool has_more() const { return !rest_.empty(); }
  std::uint32_t next() { return several(1).front(); }
  std::span<const std::uint32_t> several(std::size_t count) {
    return std::exchange(rest_, rest_.subspan(count)).first(count);
  }
  std::vector<const Class*> classes(const ValueStore& store) {
    std::vector<const Class*> found(next());
    for (const Class*& each : found) each = store.classes[next()];
    return found;
  }

 private:
  std::span<const std::uint32_t> rest_;
};

void add_classes(Numbers& numbers, std::span<const Class* const> classes) {
  numbers.push_back(classes.size());
  for (const Class* each : classes) numbers.push_back(each->index);
}

void save_types(ImageWriter& image, const TypeTable& types) {
  Numbers numbers;
  for (std::uint32_t id = TypeTable::kBuiltIn; id < types.size(); ++id) {
    const Type& type = types[id];
    numbers.insert(numbers.end(), {number_for(type.kind), type.width,
                                   type.element != nullptr ? type.element->id : 0});
    add_classes(numbers, type.classes);
  }
  image.array(numbers);
}

void restore_types(ImageReader& image, ValueStore& store) {
  for (NumberCursor numbers(image); numbers.has_more();) {
    Type& type = store.types.add(static_cast<TypeKind>(numbers.next()));
    type.width = numbers.next();
    const Type& element = store.types[numbers.next()];
    if (type.is(TypeKind::kList)) type.element = &element;
    type.classes = numbers.classes(store);
  }
}

void save_classes(ImageWriter& image, const std::deque<Class>& classes) {
  Numbers numbers;
  for (const Class& each : classes) {
    numbers.push_back(each.family.size());
    numbers.insert(numbers.end(), each.family.begin(), each.family.end());
    numbers.push_back(each.parameters.size());
    for (const Parameter& it : each.parameters) {
      numbers.insert(numbers.end(), {index_of(it.name), index_of(it.qualified_name), it.type->id,
                                     number_for(it.where), it.variable.raw(),
                                     it.default_value.raw(), it.required});
    }
  }
  image.array(numbers);
}

void restore_classes(ImageReader& image, const TypeTable& types, std::deque<Class>& classes) {
  NumberCursor numbers(image);
  for (Class& each : classes) {
    const std::span<const std::uint32_t> family = numbers.several(numbers.next());
    each.family.assign(family.begin(), family.end());
    each.parameters.resize(numbers.next());
    for (Parameter& it : each.parameters) {
      it = {.name = Symbol{numbers.next()},
            .qualified_name = Symbol{numbers.next()},
            .type = &types[numbers.next()],
            .where = Location{numbers.next()},
            .variable = Value::from_raw(numbers.next()),
            .default_value = Value::from_raw(numbers.next()),
            .required = numbers.next() != 0};
    }
  }
}

}  // namespace

void RecordSet::save_shapes(ImageWriter& image) const {
  Numbers fields;
  Numbers shapes;
  absl::flat_hash_map<const FieldTable*, std::uint32_t> tables;
  for (const auto& [layout, lineage] : store.shapes) {
    const auto [table, is_new] = tables.try_emplace(layout.table, tables.size());
    shapes.insert(shapes.end(), {table->second, layout.size, lineage->type->id});
    add_classes(shapes, lineage->parents);
    if (!is_new) continue;
    fields.push_back(layout.table->fields().size());
    for (const Field& field : layout.table->fields()) {
      fields.insert(fields.end(), {index_of(field.name), field.open_ended, field.type->id});
    }
  }
  image.array(fields);
  image.array(shapes);
}

void RecordSet::restore_shapes(ImageReader& image) {
  std::vector<Field> fields;
  for (NumberCursor numbers(image); numbers.has_more();) {
    fields.resize(numbers.next());
    for (Field& field : fields) {
      field = {Symbol{numbers.next()}, numbers.next() != 0, &store.types[numbers.next()]};
    }
    field_tables.emplace_back(fields);
  }
  for (NumberCursor numbers(image); numbers.has_more();) {
    const Layout layout{&field_tables[numbers.next()], numbers.next()};
    const Type& type = store.types[numbers.next()];
    const auto parents = arena.copy<const Class*>(numbers.classes(store));
    store.shapes.push_back({layout, arena.make(Lineage{parents, &type})});
  }
}

void RecordSet::drop_dead_values() {
  const auto for_each_root = [&](auto visit) {
    const auto visit_row = [&](const Record& record) {
      const std::span<const Value> row = record.values();
      for_each_tagged<Value::Tag::kSettled>(
          row, [&](std::size_t slot) { visit(const_cast<Value&>(row[slot])); });
    };
    for (std::uint32_t i = 0; i < store.record_count(); ++i) {
      visit_row(store.record({Value::Tag::kRecord, i}));
    }
    for (Class& each : classes_) {
      visit_row(each);
      for (Parameter& parameter : each.parameters) {
        visit(parameter.variable);
        visit(parameter.default_value);
      }
    }
    for (Global& global : globals) visit(global.value);
  };
  LiveNodes live(store);
  for_each_root([&](Value value) { live.keep(value); });
  live.close_up();
  for_each_root([&](Value& value) { value = live.moved(value); });
}

void RecordSet::save(ImageWriter& image) {
  drop_dead_values();
  store.save(image);
  image.array(finished_.items());
  image.array(last_of_type_.items());
  image.array(globals);
  image.value(id_count);
  image.value(anonymous_count);
  image.array(std::vector<Record>(classes_.begin(), classes_.end()));
  save_types(image, store.types);
  save_shapes(image);
  save_classes(image, classes_);
}

void RecordSet::map(ImageReader& image, MappedFile file) {
  image_ = std::move(file);
  store.map(image);
  finished_.view(image.array<Finished>());
  last_of_type_.view(image.array<std::uint32_t>());
  const std::span<const Global> saved_globals = image.array<Global>();
  globals.assign(saved_globals.begin(), saved_globals.end());
  id_count = image.value<std::uint32_t>();
  anonymous_count = image.value<std::uint32_t>();
  const std::span<const Record> classes = image.array<Record>();
  // Every class has its anchor at the same distance, so that holds for the new one too.
  for (const Record& saved : classes) static_cast<Record&>(add_class(saved.symbol)) = saved;
  restore_types(image, store);
  restore_shapes(image);
  restore_classes(image, store.types, classes_);
}

}  // namespace tablewright
