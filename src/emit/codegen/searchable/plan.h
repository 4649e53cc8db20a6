// All that -gen-searchable-tables prints: enumerations, tables in their final order, and how each
// key is searched.
#pragma once

#include <deque>
#include <string>
#include <string_view>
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
  /// Whether the key is the position in a sparse table.
  bool is_position = false;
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
  /// A sparse table has a place for every value of its primary key. By row, this has the place.
  /// It is empty for any other table.
  std::vector<unsigned> places = {};

  bool is_sparse() const { return !places.empty(); }
  /// Its position in the array.
  unsigned place_of(unsigned row) const { return is_sparse() ? places[row] : row; }
  /// The length of the array.
  unsigned size() const {
    return is_sparse() ? 1U << columns[lookups.front().key.front()].width : row_count;
  }
};

struct Plan {
  std::deque<Enumeration> enumerations;
  std::deque<Table> tables;
};

/// Throws a `Failure`, with an error for each table that has one.
Plan plan_tables(const Target& target);

}  // namespace tablewright::searchable
