#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "model/node_properties.h"

namespace tablewright {

struct TypedSdNode;

/// A record of class `ComplexPattern`: a part of a pattern that a C++ function matches.
struct ComplexPattern {
  /// Throws a `Failure`.
  explicit ComplexPattern(const Record& record);

  /// Of the value that it matches.
  const Record* type;
  NodeProperties properties;
};

/// Gives a complexity back, or throws a `Failure` at `owner` if it is beyond an `int`.
int checked_complexity(std::int64_t complexity, const Record& owner);

/// The same with all that `ComplexPattern` leaves unread.
struct TypedComplexPattern : ComplexPattern {
  const Record* record;
  /// The C++ function, and how many values it fills in.
  std::string_view function;
  unsigned operand_count;
  /// What it can match as the root of a pattern.
  std::vector<const TypedSdNode*> roots;
  /// What it adds to the complexity of a pattern.
  int complexity;
  /// Whether the function also takes the root of the match, and the node above this one.
  bool wants_root;
  bool wants_parent;
};

}  // namespace tablewright
