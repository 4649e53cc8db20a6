#include "model/instructions/instruction_mappings.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/inlined_vector.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/names.h"
#include "model/field_key.h"
#include "model/instructions/instruction_set.h"
#include "model/target.h"
#include "records/provenance.h"

namespace tablewright {
namespace {

using Column = std::vector<std::string_view>;
/// Several mappings often sift one class, of many thousands of records.
using MembersByClass = absl::flat_hash_map<const Class*, std::vector<const Record*>>;

class MappingReader {
 public:
  MappingReader(const Target& target, const Record& record)
      : records_(target.records()),
        instructions_(target.part<InstructionSet>()),
        record_(record),
        mapping_{record.name(), record.get_strings("ColFields"), {}},
        row_fields_(fields_named(record.get_strings("RowFields"))),
        column_fields_(fields_named(mapping_.column_fields)) {}

  InstructionMapping read(MembersByClass& known) && {
    read_columns();
    const Column key_column = record_.get_strings("KeyCol");
    if (key_column.size() < column_fields_.size()) refuse_width("KeyCol", key_column.size());

    std::vector<std::pair<const Record*, std::size_t>> keys;
    for (const Record* member : members(known)) {
      const std::size_t row = enter(*member);
      if (is_in(*member, key_column)) keys.emplace_back(member, row);
    }
    for (const auto& [key, row] : keys) add_row(*key, rows_[row]);
    std::ranges::sort(mapping_.rows, {}, [](const auto& row) { return row.key->opcode; });
    return std::move(mapping_);
  }

 private:
  struct NamedField {
    std::string_view name;
    FieldKey key;
  };

  struct GridRow {
    absl::InlinedVector<const Record*, 4> members;
    /// Empty until a key asks for it: a row without one may have two members in a column.
    std::vector<const Record*> cells;
  };

  std::vector<NamedField> fields_named(std::span<const std::string_view> names) const {
    std::vector<NamedField> fields;
    for (const std::string_view name : names) fields.push_back({name, {records_, name}});
    return fields;
  }

  [[noreturn]] void refuse_width(std::string_view field, std::size_t width) const {
    fail(
        record_
            .error("mapping-column-width",
                   "a column in the {} of '{}' needs a value for each of the ColFields, but has {} "
                   "for {}",
                   field, record_.name(), width, column_fields_.size())
            .note(where_given(record_, field), "'{}' was set here", field));
  }

  void read_columns() {
    for (const ValueRef written : record_.get_list("ValueCols")) {
      Column& column = mapping_.columns.emplace_back();
      for (const ValueRef value : written.as_list().value_or(std::vector<ValueRef>())) {
        column.push_back(value.as_string().value_or("?"));
      }
      if (column.size() != column_fields_.size()) refuse_width("ValueCols", column.size());
    }
    if (mapping_.columns.empty()) {
      fail(record_.error("no-mapping-columns", "'{}' needs at least one column in its ValueCols",
                         record_.name()));
    }
  }

  std::span<const Record* const> members(MembersByClass& known) const {
    const std::string_view name = record_.get_string("FilterClass");
    const Class* filter = records_.find_class(name);
    if (filter == nullptr) {
      fail(record_.error("missing-class", "the FilterClass of '{}' is '{}', which is no class",
                         record_.name(), name));
    }
    const auto [entry, is_new] = known.try_emplace(filter);
    if (is_new) entry->second = records_.derived_from(filter);
    return entry->second;
  }

  ValueRef value_of(const Record& member, const NamedField& field) const {
    const ValueRef value = field.key.find(member);
    if (value.exists()) return value;
    std::vector<std::string_view> names;
    for (const Field& known : member.fields()) names.push_back(member.store().symbols[known.name]);
    fail(member
             .error("missing-mapping-field", "'{}' has no field '{}' to place it in '{}'{}",
                    member.name(), field.name, record_.name(), suggestion(field.name, names))
             .note(record_.where, "'{}' is defined here", record_.name()));
  }

  /// Gives the index of its row.
  std::size_t enter(const Record& member) {
    RowKey key;
    for (const NamedField& field : row_fields_) {
      key.push_back(value_of(member, field).handle().raw());
    }
    const auto [found, is_new] = row_by_key_.try_emplace(std::move(key), rows_.size());
    if (is_new) rows_.emplace_back();
    rows_[found->second].members.push_back(&member);
    return found->second;
  }

  /// Columns are named by strings, whatever the types of their fields.
  std::string_view text_of(ValueRef value) {
    if (const std::optional<std::string_view> text = value.as_string()) return *text;
    std::string& text = texts_[value.handle().raw()];
    if (text.empty()) text = value.to_string();
    return text;
  }

  bool is_in(const Record& member, const Column& column) {
    for (std::size_t i = 0; i < column_fields_.size(); ++i) {
      if (text_of(value_of(member, column_fields_[i])) != column[i]) return false;
    }
    return true;
  }

  const Record* find_cell(const Record& key, const GridRow& row, const Column& column) {
    const Record* found = nullptr;
    for (const Record* member : row.members) {
      if (!is_in(*member, column)) continue;
      if (found != nullptr) {
        fail(record_
                 .error("ambiguous-mapping", "'{}' maps '{}' to both '{}' and '{}' in column [{}]",
                        record_.name(), key.name(), found->name(), member->name(),
                        fmt::join(column, ", "))
                 .note(found->where, "'{}' is defined here", found->name())
                 .note(member->where, "'{}' has the same RowFields and ColFields", member->name()));
      }
      found = member;
    }
    return found;
  }

  void add_row(const Record& key, GridRow& row) {
    if (row.cells.empty()) {
      for (const Column& column : mapping_.columns)
        row.cells.push_back(find_cell(key, row, column));
    }
    const Instruction* instruction = instructions_.find_numbered(key);
    if (instruction != nullptr &&
        std::ranges::any_of(row.cells, [](const Record* it) { return it; })) {
      mapping_.rows.push_back({instruction, row.cells});
    }
  }

  /// The handles of the values of the row fields.
  using RowKey = absl::InlinedVector<std::uint32_t, 4>;

  const RecordSet& records_;
  const InstructionSet& instructions_;
  const Record& record_;
  InstructionMapping mapping_;
  std::vector<NamedField> row_fields_;
  std::vector<NamedField> column_fields_;
  std::vector<GridRow> rows_;
  absl::flat_hash_map<RowKey, std::size_t> row_by_key_;
  absl::flat_hash_map<std::uint32_t, std::string> texts_;
};

}  // namespace

InstructionMappings::InstructionMappings(const Target& target) {
  const RecordSet& records = target.records();
  MembersByClass members;
  Diagnostics faults;
  for (const Record* record : records.derived_from(records.find_class("InstrMapping"))) {
    faults.attempt([&] { mappings_.push_back(MappingReader(target, *record).read(members)); });
  }
  faults.fail_on_errors();
}

}  // namespace tablewright
