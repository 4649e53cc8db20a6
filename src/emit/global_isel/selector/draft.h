// One pattern on its way to becoming a rule.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "emit/global_isel/selector/importer.h"
#include "emit/global_isel/table/rule.h"
#include "model/global_isel/counterparts.h"

namespace tablewright::selector {

using Cause = Skip::Cause;

/// `$base` in `(address $base, $offset)`.
struct ComplexPart {
  std::string_view name;
  unsigned renderer;
  unsigned position;
  /// The operand that the whole complex pattern matches: "address:base:offset".
  std::string whole;
};

struct Draft {
  /// Null if there is none of that name.
  const ComplexPart* find_part(std::string_view name) const;

  Importer& importer;
  gisel::RuleBuilder& rule;
  std::vector<ComplexPart> complex_parts = {};
};

/// What to call a node in a `Skip`.
std::string_view subject_of(const TypedNode& node);

MaybeSkip import_source(Draft& draft, const TypedNode& source);
/// The source must have been imported.
MaybeSkip import_result(Draft& draft, const Pattern& pattern);

}  // namespace tablewright::selector
