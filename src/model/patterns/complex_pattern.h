#pragma once

#include "model/patterns/node_properties.h"

namespace tablewright {

/// A record of class `ComplexPattern`: a part of a pattern that a C++ function matches.
struct ComplexPattern {
  /// Throws a `Failure`.
  explicit ComplexPattern(const Record& record);

  /// Of the value that it matches.
  const Record* type;
  NodeProperties properties;
};

}  // namespace tablewright
