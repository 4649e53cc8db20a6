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
  /// The types that the table asks for by number, since they depend on the mode or stand in a list
  /// with one that does. In the order of their cases, each as an index into `Matcher::types`.
  std::vector<std::uint32_t> mode_types;
  /// By index into `Matcher::types`.
  std::vector<std::uint32_t> mode_type_numbers;
};

}  // namespace tablewright::dag_isel
