// What a match table reads of the records that its rules name.
#pragma once

#include <string_view>

namespace tablewright {

struct Record;

/// A record of class `Predicate`, as C++.
struct SubtargetTest {
  /// Throws a `Failure`.
  explicit SubtargetTest(const Record& predicate);

  /// Empty if it always holds.
  std::string_view condition;
  /// Whether it may differ between the functions of a module.
  bool is_per_function;
};

/// The C++ namespace of a `Register`.
std::string_view scope_of_register(const Record& physical_register);

}  // namespace tablewright
