#include "model/tables/searchable.h"

#include "base/names.h"
#include "base/text.h"
#include "model/field_key.h"

namespace tablewright::searchable {
namespace {

/// A class that extends the class of a table has a table too.
constexpr Releases kTablesForSubclasses = after(kLlvm20);

const Class& filter_class(const RecordSet& records, const Record& record) {
  const std::string_view name = record.get_string("FilterClass");
  if (const Class* found = records.find_class(name)) return *found;
  std::vector<std::string_view> known;
  for (const Class* each : records.sorted_classes()) known.push_back(each->name());
  fail(place_of(record, "FilterClass"), "unknown-class",
       "'{}' takes the records of class '{}', and there is no such class{}", record.name(), name,
       suggestion(name, known));
}

ColumnRequest read_column(const RecordSet& records, const Record& table, std::string_view field) {
  const std::string type_field = fmt::format("TypeOf_{}", field);
  const ValueRef given = table.find(type_field);
  const std::string_view type = given.as_string().value_or("");
  if (!given.exists() || type == "code") return {field, given.exists()};
  const Record* named = records.find_record(type);
  if (named == nullptr || !named->is_a(records.find_class("GenericEnum"))) {
    fail(place_of(table, type_field), "unknown-column-type",
         R"('{}' must be "code" or the name of a 'GenericEnum', and not {})", type_field,
         given.to_string());
  }
  return {field, false, named};
}

std::vector<const Record*> chosen_rows(const RecordSet& records, const Record& table) {
  std::vector<const Record*> rows = records.derived_from(&filter_class(records, table));
  const std::optional<std::string_view> filter = table.get_optional_string("FilterClassField");
  if (!filter) return rows;
  const FieldKey field(records, *filter);
  std::erase_if(rows, [&](const Record* row) {
    if (const std::optional<bool> is_wanted = field.find(*row).as_bit()) return !*is_wanted;
    fail(place_of(*row, *filter), "row-filter",
         "'{}' needs a bit '{}' of 0 or 1, to say whether it is a row of '{}'", row->name(),
         *filter, table.name());
  });
  return rows;
}

}  // namespace

std::vector<const Record*> enumeration_records(const RecordSet& records) {
  return records.derived_from("GenericEnum");
}

EnumerationRequest read_enumeration(const RecordSet& records, const Record& record) {
  const std::string name(record.name());
  return {name,
          name,
          &filter_class(records, record),
          record.get_optional_string("NameField").value_or(""),
          record.get_optional_string("ValueField").value_or(""),
          record.get_optional_string("UnderlyingType").value_or("")};
}

std::vector<const Record*> table_records(const RecordSet& records) {
  return records.derived_from("GenericTable");
}

TableRequest read_table(const RecordSet& records, const Record& record) {
  const std::string name(record.name());
  TableRequest table{&record, name, name, record.get_string("CppTypeName")};
  for (const std::string_view field : record.get_strings("Fields")) {
    table.columns.push_back(read_column(records, record, field));
  }
  table.rows = chosen_rows(records, record);
  if (record.get("PrimaryKey").is_unset()) return table;
  table.keys.push_back({.name = std::string(record.get_string("PrimaryKeyName")),
                        .fields = record.get_strings("PrimaryKey"),
                        .where = place_of(record, "PrimaryKey"),
                        .is_primary = true,
                        .gives_range = record.get_bit("PrimaryKeyReturnRange"),
                        .leaves_early = record.get_bit("PrimaryKeyEarlyOut"),
                        .may_be_sparse = record.find("DisallowSparseTable").exists() &&
                                         !record.get_bit("DisallowSparseTable")});
  return table;
}

std::vector<const Record*> index_records(const RecordSet& records) {
  return records.derived_from("SearchIndex");
}

IndexRequest read_index(const RecordSet& records, const Record& record) {
  const Record& table = record.get_record("Table");
  if (!table.is_a(records.find_class("GenericTable"))) {
    fail(place_of(record, "Table"), "not-a-table", "'{}' is not of class 'GenericTable'",
         table.name());
  }
  return {&table,
          {.name = std::string(record.name()),
           .fields = record.get_strings("Key"),
           .where = place_of(record, "Key"),
           .leaves_early = record.get_bit("EarlyOut")}};
}

std::vector<const Class*> table_classes(const RecordSet& records) {
  const Class* base = records.find_class("SearchableTable");
  std::vector<const Class*> classes;
  if (base == nullptr) return classes;
  for (const Class* each : records.sorted_classes()) {
    if (each != base && each->parents().size() == 1 && each->is_or_extends(*base)) {
      classes.push_back(each);
    }
  }
  if (!kTablesForSubclasses.has(records.release())) {
    std::erase_if(classes, [&](const Class* each) { return each->parents().front() != base; });
  }
  return classes;
}

std::optional<EnumerationRequest> read_class_enumeration(const Class& row) {
  const std::optional<std::string_view> name_field = row.get_optional_string("EnumNameField");
  if (!name_field) return std::nullopt;
  return EnumerationRequest{fmt::format("{}Values", row.name()), upper_case(row.name()), &row,
                            *name_field, row.get_optional_string("EnumValueField").value_or("")};
}

TableRequest read_class_table(const RecordSet& records, const Class& row) {
  TableRequest table{&row, fmt::format("{}sList", row.name()), upper_case(row.name()), row.name()};
  for (const Field& field : row.fields()) {
    const std::string_view name = records.store.symbols[field.name];
    if (name != "SearchableFields" && name != "EnumNameField" && name != "EnumValueField") {
      table.columns.push_back({name});
    }
  }
  table.rows = records.derived_from(&row);
  for (const std::string_view field : row.get_strings("SearchableFields")) {
    table.keys.push_back(
        {fmt::format("lookup{}By{}", row.name(), field), {field}, place_of(row, field)});
  }
  return table;
}

Location place_of(const Record& record, std::string_view field) {
  return listed_location(record, record.store().symbols.find(field));
}

bool is_listed_as_generic(const Record& instruction) {
  return instruction.get_optional_string("Namespace") == "TargetOpcode";
}

bool is_listed_as_pseudo(const Record& instruction) { return instruction.get_bit("isPseudo"); }

}  // namespace tablewright::searchable
