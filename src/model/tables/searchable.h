// What the records of `llvm/TableGen/SearchableTable.td` ask for: enumerations, tables whose rows
// are records, and keys by which to search those. Each `read_` function throws a `Failure`.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "records/record_set.h"

namespace tablewright::searchable {

struct EnumerationRequest {
  std::string name;
  /// The `X` of `GET_X_DECL`.
  std::string guard;
  /// The class whose records are its members.
  const Class* base;
  /// The members' fields. If one is empty, a member goes by its own name, or by its position.
  std::string_view name_field;
  std::string_view value_field;
  /// In C++, or empty.
  std::string_view underlying_type = {};
};

struct ColumnRequest {
  /// Of a field of each row.
  std::string_view name;
  /// What a `TypeOf_` field says: that strings are C++, or that records are of this `GenericEnum`.
  bool is_code = false;
  const Record* enumeration = nullptr;
};

struct KeyRequest {
  /// Of the function that searches by it.
  std::string name;
  std::vector<std::string_view> fields;
  Location where;
  bool is_primary = false;
  bool gives_range = false;
  bool leaves_early = false;
  /// Whether the table may have a row for every value of this key.
  bool may_be_sparse = false;
};

struct TableRequest {
  /// The record or the class that asks for it.
  const Record* origin;
  std::string name;
  /// The `X` of `GET_X_DECL` and `GET_X_IMPL`.
  std::string guard;
  std::string_view row_type;
  std::vector<ColumnRequest> columns = {};
  std::vector<const Record*> rows = {};
  std::vector<KeyRequest> keys = {};
};

struct IndexRequest {
  /// Of class `GenericTable`.
  const Record* table;
  KeyRequest key;
};

std::vector<const Record*> enumeration_records(const RecordSet& records);
EnumerationRequest read_enumeration(const RecordSet& records, const Record& record);

std::vector<const Record*> table_records(const RecordSet& records);
TableRequest read_table(const RecordSet& records, const Record& record);

std::vector<const Record*> index_records(const RecordSet& records);
IndexRequest read_index(const RecordSet& records, const Record& record);

/// The older way: a class that derives from `SearchableTable` describes its own table.
std::vector<const Class*> table_classes(const RecordSet& records);
std::optional<EnumerationRequest> read_class_enumeration(const Class& row);
TableRequest read_class_table(const RecordSet& records, const Class& row);

/// Where an error about one field goes.
Location place_of(const Record& record, std::string_view field);
/// Generic instructions are numbered first, and then pseudos.
bool is_listed_as_generic(const Record& instruction);
bool is_listed_as_pseudo(const Record& instruction);

}  // namespace tablewright::searchable
