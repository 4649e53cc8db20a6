// The generated code is the reference's, even where that drops a negation or applies it to the
// wrong thing. This finds those places, so that the author hears of them.
#pragma once

#include <set>
#include <utility>

#include "model/predicates/instr_predicate.h"

namespace tablewright {

class Diagnostics;
class InstrPredicates;
struct SchedCondition;

/// Give it all that a generator prints. It warns once of each place, and enters no `TIIPredicate`,
/// since only a call of that is printed.
class LostNegations {
 public:
  explicit LostNegations(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  /// `negator` is the record that wants the opposite of `node`, if any does.
  void search(const InstrPredicate& node, const Record* negator = nullptr);
  void search(const InstrStatement& statement);
  /// Throws a `Failure` if one of its predicates is malformed.
  void search(const SchedCondition& condition, const InstrPredicates& predicates);

 private:
  Diagnostics& diagnostics_;
  /// Each record with its negator.
  std::set<std::pair<const Record*, const Record*>> seen_;
};

}  // namespace tablewright
