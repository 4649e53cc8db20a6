// What a test on a few bits of the word comes to, found by trying all their values.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <optional>
#include <utility>
#include <vector>

#include "emit/codec/simplifier.h"

namespace tablewright::codec {

/// Its formulas are simplified, and give 0 or 1.
class Conditions {
 public:
  explicit Conditions(Simplifier& simplifier) : simplifier_(simplifier) {}

  /// A test that agrees with `test` on the words for which `known` holds, and is simpler as a rule.
  Formula given(Formula test, Formula known);
  /// As much of `known` as is about those bits alone.
  Formula about(Formula known, std::uint64_t bits);
  /// Patterns that between them cover all words that fail the test, and may cover others.
  std::vector<BitPattern> failures_of(Formula test);

 private:
  /// Tests that must all hold, and the bits that they read.
  struct Clause {
    Formula test;
    std::uint64_t bits;
  };

  /// For the words that pass, and for those that fail: the bits on which all of them agree.
  struct Outcomes {
    std::optional<BitPattern> passed;
    std::optional<BitPattern> failed;
  };

  void add_clauses(Formula test, std::vector<Clause>& clauses);
  /// No two of them read the same bit.
  std::vector<Clause> independent_clauses(Formula test);
  template <typename Visit>
  void try_all(const Clause& clause, Formula known, Visit visit) const;
  Outcomes outcomes_of(const Clause& clause, Formula known) const;
  Formula simplest(const Clause& clause, Formula known);

  Simplifier& simplifier_;
  absl::flat_hash_map<std::pair<Formula, Formula>, Formula> simplest_;
};

}  // namespace tablewright::codec
