// Arrays of structs made from records, and the functions that look a row up by a key.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "emit/codegen/searchable/column.h"

namespace tablewright::searchable {

struct Lookup {
  std::string name;
  /// Positions among the table's columns. Never empty.
  std::vector<unsigned> key = {};
  /// Whether it searches the table itself, and not an index of its own.
  bool is_primary = false;
  /// Whether it gives all rows that have the key, and not the first.
  bool gives_range = false;
  /// Whether it starts by comparing the first part of the key with the least and the greatest.
  bool checks_bounds = false;
  /// Whether the keys count up, so that a subtraction takes the place of the search.
  bool is_direct = false;
  /// In the order of their keys.
  std::vector<unsigned> rows = {};
};

struct Table {
  std::string name;
  /// The `X` of `GET_X_DECL` and `GET_X_IMPL`.
  std::string guard;
  std::string_view row_type;
  /// Their cells are in the order of the array: by the primary key, then by each column in turn,
  /// and then by the records' names.
  std::vector<Column> columns = {};
  /// Never 0.
  unsigned row_count = 0;
  std::vector<Lookup> lookups = {};
};

struct Plan {
  std::deque<Enumeration> enumerations;
  std::deque<Table> tables;
};

/// Throws a `Failure`, with an error for each table that has one.
Plan make_plan(const Target& target);

}  // namespace tablewright::searchable
