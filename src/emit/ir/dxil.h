// What the two formats of -gen-dxil-operation share.
#pragma once

#include <string_view>
#include <vector>

#include "emit/tables/string_tables.h"
#include "records/record.h"

namespace tablewright {
struct Job;
}

namespace tablewright::ir {

/// The names of the operations and of their classes, with an offset for each operation.
struct DxilNames {
  template <typename Operation>
  explicit DxilNames(const std::vector<Operation>& operations)
      : own(table_of(operations, [](const Operation& it) { return it.record->name(); })),
        classes(table_of(operations, [](const Operation& it) { return it.op_class; })) {}

  StringTable own;
  StringTable classes;

 private:
  static StringTable table_of(const auto& operations, auto name_of) {
    std::vector<std::string_view> names;
    for (const auto& operation : operations) names.push_back(name_of(operation));
    return StringTable(std::move(names));
  }
};

/// What comes before the operations' rows, and after them: the search, and the functions for names.
void open_operation_rows(CodeWriter& out);
void close_operation_rows(CodeWriter& out, const DxilNames& names, const Job& job);

/// Throws a `Failure`.
void print_dxil_19(CodeWriter& out, const Job& job);

}  // namespace tablewright::ir
