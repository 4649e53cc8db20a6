// A fragment's predicate as checks. SelectionDAG runs C++ for every one. GlobalISel's tables have
// checks of their own for what fields such as `MemoryVT` say, and need separate C++ for the rest.
#pragma once

#include <string>

#include "emit/global_isel/selector/draft.h"

namespace tablewright::selector {

/// Whether the root of a pattern may have it.
bool can_stand_at_root(const NodePredicate& predicate);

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

}  // namespace tablewright::selector
