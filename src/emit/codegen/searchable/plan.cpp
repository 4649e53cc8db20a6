#include "emit/codegen/searchable/plan.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <numeric>

#include "base/names.h"
#include "model/field_key.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright::searchable {
namespace {

std::vector<unsigned> numbers_below(std::size_t count) {
  std::vector<unsigned> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

/// The rows by `key`. Those that it cannot tell apart keep their order.
std::vector<unsigned> sorted_rows(const Table& table, std::span<const unsigned> key, Order order) {
  std::vector<std::vector<unsigned>> ranks;
  for (const unsigned column : key) ranks.push_back(ranks_of(table.columns[column], order));
  std::vector<unsigned> rows = numbers_below(table.row_count);
  std::ranges::stable_sort(rows, [&](unsigned a, unsigned b) {
    for (const std::vector<unsigned>& rank : ranks) {
      if (rank[a] != rank[b]) return rank[a] < rank[b];
    }
    return false;
  });
  return rows;
}

void rearrange(Table& table, const std::vector<unsigned>& rows) {
  for (Column& column : table.columns) {
    std::vector<unsigned> cells = rows;
    for (unsigned& cell : cells) cell = column.cells[cell];
    column.cells = std::move(cells);
  }
}

/// What a description asks of a lookup.
struct Request {
  Lookup lookup;
  std::vector<std::string_view> fields;
  Location where;
};

unsigned find_key_column(const Table& table, std::string_view field, const Request& request) {
  const auto column = std::ranges::find(table.columns, field, &Column::name);
  if (column == table.columns.end()) {
    std::vector<std::string_view> known;
    for (const Column& each : table.columns) known.push_back(each.name);
    fail(request.where, "unknown-key", "'{}' is in a key, but not among the fields of '{}'{}",
         field, table.name, suggestion(field, known));
  }
  if (column->width > 64) {
    fail(request.where, "bad-key", "'{}' has {} bits, and a key can have 64", field, column->width);
  }
  if (column->kind == Column::Kind::kString && request.lookup.is_primary) {
    fail(request.where, "bad-key",
         "the string '{}' cannot be in a primary key: a search ignores case, and so needs the copy "
         "in capitals that a 'SearchIndex' has",
         field);
  }
  return column - table.columns.begin();
}

void add_lookup(Table& table, const Request& request, const Target& target) {
  Lookup lookup = request.lookup;
  for (const std::string_view field : request.fields) {
    const unsigned column = find_key_column(table, field, request);
    if (std::ranges::count(lookup.key, column) != 0) {
      fail(request.where, "bad-key", "the key of '{}' has '{}' twice", lookup.name, field);
    }
    lookup.key.push_back(column);
  }
  if (lookup.key.empty()) fail(request.where, "bad-key", "the key of '{}' is empty", lookup.name);
  const Column& first = table.columns[lookup.key.front()];
  if (lookup.checks_bounds && first.kind == Column::Kind::kString) {
    fail(request.where, "bad-key",
         "'{}' cannot leave early, since its key starts with the string '{}' and not a number",
         lookup.name, first.name);
  }

  lookup.rows = sorted_rows(table, lookup.key, Order::kSearched);
  if (lookup.is_primary)
    rearrange(table, std::exchange(lookup.rows, numbers_below(table.row_count)));
  // Both short cuts give a pointer, so neither will do for a range.
  lookup.is_direct = !lookup.gives_range && !lookup.checks_bounds && lookup.key.size() == 1 &&
                     counts_up(first, lookup.rows, target);
  lookup.checks_bounds = lookup.is_direct || (lookup.checks_bounds && !lookup.gives_range);
  table.lookups.push_back(std::move(lookup));
}

std::int64_t member_value(const Record& member, std::string_view field) {
  const ValueRef value = member.get(field);
  if (const std::optional<std::int64_t> number = value.as_number()) return *number;
  fail(member.error("enumerator-value", "'{}' is the value of '{}', and must be a number, not {}",
                    field, member.name(), value.to_string()));
}

class Planner {
 public:
  explicit Planner(const Target& target) : target_(target), records_(target.records()) {}

  Plan plan() {
    for_each("GenericEnum", &Planner::add_generic_enumeration);
    // A table's `TypeOf_` could name one that failed.
    diagnostics_.fail_on_errors();
    for_each("GenericTable", &Planner::add_generic_table);
    for_each("SearchIndex", &Planner::add_index);
    const Class* self_describing = records_.find_class("SearchableTable");
    for (const Class* each : records_.sorted_classes()) {
      if (each->parents().size() != 1 || self_describing == nullptr) continue;
      if (!each->is_or_extends(*self_describing) || each == self_describing) continue;
      diagnostics_.attempt([&] { add_class_table(*each); });
    }
    diagnostics_.fail_on_errors();
    return std::move(plan_);
  }

 private:
  void for_each(std::string_view class_name, void (Planner::*add)(const Record&)) {
    for (const Record* record : records_.derived_from(class_name)) {
      diagnostics_.attempt([&] { (this->*add)(*record); });
    }
  }

  const Class& filter_class(const Record& record) const {
    const std::string_view name = record.get_string("FilterClass");
    if (const Class* found = records_.find_class(name)) return *found;
    std::vector<std::string_view> known;
    for (const Class* each : records_.sorted_classes()) known.push_back(each->name());
    fail(place_of(record, "FilterClass"), "unknown-class",
         "'{}' takes the records of class '{}', and there is no such class{}", record.name(), name,
         suggestion(name, known));
  }

  /// Without a field for their values, the members are numbered in bytewise order of name.
  const Enumeration& add_enumeration(Enumeration added, std::string_view name_field,
                                     std::string_view value_field) {
    for (const Record* it : records_.derived_from(added.base)) {
      added.members.push_back({it, name_field.empty() ? it->name() : it->get_string(name_field),
                               value_field.empty() ? 0 : member_value(*it, value_field)});
    }
    if (value_field.empty())
      std::ranges::stable_sort(added.members, {}, &Enumeration::Member::name);
    for (std::size_t i = 0; i < added.members.size(); ++i) {
      if (value_field.empty()) added.members[i].value = static_cast<std::int64_t>(i);
      added.positions[added.members[i].record] = i;
    }
    return plan_.enumerations.emplace_back(std::move(added));
  }

  void add_generic_enumeration(const Record& record) {
    const std::string name(record.name());
    enumerations_[&record] = &add_enumeration(
        {name, name, &filter_class(record)}, record.get_optional_string("NameField").value_or(""),
        record.get_optional_string("ValueField").value_or(""));
  }

  Column declare_column(const Record& table, std::string_view field) const {
    const std::string type_field = fmt::format("TypeOf_{}", field);
    const ValueRef given = table.find(type_field);
    const std::string_view type = given.as_string().value_or("");
    if (!given.exists() || type == "code") return {field, given.exists()};
    const auto named = enumerations_.find(records_.find_record(type));
    if (named == enumerations_.end()) {
      fail(place_of(table, type_field), "unknown-column-type",
           R"('{}' must be "code" or the name of a 'GenericEnum', and not {})", type_field,
           given.to_string());
    }
    return {field, false, named->second};
  }

  std::vector<const Record*> chosen_rows(const Record& table) const {
    std::vector<const Record*> rows = records_.derived_from(&filter_class(table));
    const std::optional<std::string_view> filter = table.get_optional_string("FilterClassField");
    if (!filter) return rows;
    const FieldKey field(records_, *filter);
    std::erase_if(rows, [&](const Record* row) {
      if (const std::optional<bool> is_wanted = field.find(*row).as_bit()) return !*is_wanted;
      fail(place_of(*row, *filter), "row-filter",
           "'{}' needs a bit '{}' of 0 or 1, to say whether it is a row of '{}'", row->name(),
           *filter, table.name());
    });
    return rows;
  }

  Table& add_table(Table table, std::span<const Record* const> rows, const Record& origin) {
    if (rows.empty()) {
      fail(origin.error("empty-table", "no record is a row of '{}', and C++ has no empty arrays",
                        table.name));
    }
    table.row_count = rows.size();
    fill_columns(table.columns, rows, origin, target_);
    rearrange(table, sorted_rows(table, numbers_below(table.columns.size()), Order::kListed));
    return plan_.tables.emplace_back(std::move(table));
  }

  void add_generic_table(const Record& record) {
    const std::string name(record.name());
    Table draft{name, name, record.get_string("CppTypeName")};
    for (const std::string_view field : record.get_strings("Fields")) {
      draft.columns.push_back(declare_column(record, field));
    }
    Table& table = add_table(std::move(draft), chosen_rows(record), record);
    tables_[&record] = &table;
    if (record.get("PrimaryKey").is_unset()) return;
    const Lookup primary{.name = std::string(record.get_string("PrimaryKeyName")),
                         .is_primary = true,
                         .gives_range = record.get_bit("PrimaryKeyReturnRange"),
                         .checks_bounds = record.get_bit("PrimaryKeyEarlyOut")};
    add_lookup(table, {primary, record.get_strings("PrimaryKey"), place_of(record, "PrimaryKey")},
               target_);
  }

  void add_index(const Record& record) {
    const Record& indexed = record.get_record("Table");
    if (!indexed.is_a(records_.find_class("GenericTable"))) {
      fail(place_of(record, "Table"), "not-a-table", "'{}' is not of class 'GenericTable'",
           indexed.name());
    }
    const auto table = tables_.find(&indexed);
    // Otherwise the table's own error has been reported.
    if (table == tables_.end()) return;
    const Lookup index{.name = std::string(record.name()),
                       .checks_bounds = record.get_bit("EarlyOut")};
    add_lookup(*table->second, {index, record.get_strings("Key"), place_of(record, "Key")},
               target_);
  }

  /// The older way: a class that derives from `SearchableTable` describes its own table.
  void add_class_table(const Class& row) {
    const std::string guard = absl::AsciiStrToUpper(std::string(row.name()));
    if (const auto name_field = row.get_optional_string("EnumNameField")) {
      add_enumeration({fmt::format("{}Values", row.name()), guard, &row}, *name_field,
                      row.get_optional_string("EnumValueField").value_or(""));
    }
    Table draft{fmt::format("{}sList", row.name()), guard, row.name()};
    for (const Field& field : row.fields()) {
      const std::string_view name = records_.store.symbols[field.name];
      if (name == "SearchableFields" || name == "EnumNameField" || name == "EnumValueField")
        continue;
      draft.columns.push_back({name});
    }
    Table& table = add_table(std::move(draft), records_.derived_from(&row), row);
    for (const std::string_view field : row.get_strings("SearchableFields")) {
      const Lookup index{fmt::format("lookup{}By{}", row.name(), field)};
      add_lookup(table, {index, {field}, place_of(row, field)}, target_);
    }
  }

  const Target& target_;
  const RecordSet& records_;
  Diagnostics diagnostics_;
  Plan plan_;
  std::unordered_map<const Record*, const Enumeration*> enumerations_;
  std::unordered_map<const Record*, Table*> tables_;
};

}  // namespace

Plan make_plan(const Target& target) { return Planner(target).plan(); }

}  // namespace tablewright::searchable
