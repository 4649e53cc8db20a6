// One pattern on its way to becoming a rule, and the steps of that way.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "emit/global_isel/selector/importer.h"
#include "emit/global_isel/table/rule.h"
#include "model/global_isel/counterparts.h"
#include "model/target.h"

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

// predicates.cpp: a fragment's predicate as checks. SelectionDAG runs C++ for every one.
// GlobalISel's tables have checks of their own for what fields such as `MemoryVT` say, and need
// separate C++ for the rest.

/// Whether the root of a pattern may have it.
bool can_stand_at_root(const NodePredicate& predicate, Release release);

/// What the table calls its C++ by, such as "GICXXPred_I64_Predicate_simm8".
std::string enumerator_of(const NodePredicate& predicate);

/// All but its `GISelPredicateCode`, and of its fields about memory only the first. `counterpart`
/// is that of the node, or null for a leaf.
MaybeSkip check_predicate(const Importer& importer, const NodePredicate& predicate,
                          const NodeCounterpart* counterpart, gisel::InstructionMatch& match);
/// Its other fields about memory, unless the match has such checks already.
MaybeSkip check_further_fields(const Importer& importer, const NodePredicate& predicate,
                               const NodeCounterpart* counterpart, gisel::InstructionMatch& match);
/// Whether its C++ may take for granted what the fragment says of the node's operands.
bool relies_on_operands(const NodePredicate& predicate);

/// operands_19.cpp: `operand` is one that a result gives, or the default of one that it leaves out.
MaybeSkip refuse_operand_19(const Draft& draft, const TypedNode& source, const TypedNode& operand,
                            bool is_default);

}  // namespace tablewright::selector
