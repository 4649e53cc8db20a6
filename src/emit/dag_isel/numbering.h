// The numbers by which a table calls back into C++.
#pragma once

#include <cstdint>
#include <vector>

#include "emit/dag_isel/matcher.h"
#include "model/field_widths.h"

namespace tablewright::dag_isel {

/// The cases of one generated `switch`. Callbacks that have the same code may share one.
using Cases = std::vector<std::vector<const Callback*>>;

struct Numbering {
  struct Function {
    Cases cases;
    /// By a step's operand. It has no meaning for callbacks that the table does not use.
    std::vector<std::uint32_t> numbers;
  };

  /// Throws a `Failure` if there are more of a kind than the table can tell apart.
  Numbering(const Matcher& matcher, const FieldWidths& widths);

  Function conditions;
  Function predicates;
  Function predicates_on_slots;
  Function complex_patterns;
  Function transforms;
};

}  // namespace tablewright::dag_isel
