// How a field came by its value, read back from a record's history.
#pragma once

#include <optional>
#include <vector>

#include "records/record.h"

namespace tablewright {

/// One declaration or `let` of a field.
struct Setting {
  const Step* step;
  /// Whether the `let` stands around the record or class, and not in its body.
  bool is_enclosing;
  /// The class whose definition it is part of, or else the record itself.
  const Record* owner;
  /// The parents and `defm`s by which it reached the record, the innermost first.
  std::vector<const Step*> path;

  /// Whether it gives a value to that bit of the field, or to the whole field.
  bool covers(std::optional<unsigned> bit) const;
  /// Whether the field's earlier value counts for nothing after it.
  bool replaces_all() const;
  /// Whether its value uses template arguments, which come in along the path.
  bool takes_arguments() const { return step->takes_arguments; }
};

/// All that set the field, oldest first, so that each overrides those before it.
std::vector<Setting> settings_of(const Record& record, Symbol field);

/// The line to edit for another value. It is `Record::where_set`, unless that line takes template
/// arguments: then it is where the record names the parent that hands them down.
Location where_given(const Record& record, std::string_view field);

}  // namespace tablewright
