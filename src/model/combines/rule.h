#pragma once

#include <string_view>
#include <vector>

#include "model/combines/operand_types.h"
#include "model/combines/pattern.h"

namespace tablewright::combines {

class PatternReader;

/// A variable through which the C++ code of `match` hands data to that of `apply`.
struct MatchData {
  std::string_view name;
  /// In C++.
  std::string_view type;
};

/// For each pattern of a `match`, the alternative to take. 0 for one that is no fragment.
using Permutation = std::vector<unsigned>;

/// A record of class `GICombineRule`, checked as far as it can be without choosing a permutation.
struct CombineRule {
  /// Throws a `Failure`. Warnings go to `diagnostics`. The rule must not outlive `reader`.
  CombineRule(const Record& rule, PatternReader& reader, Diagnostics& diagnostics);
  CombineRule(const CombineRule&) = delete;
  CombineRule& operator=(const CombineRule&) = delete;

  /// `apply` is either all C++ code or has none.
  bool applies_code() const { return apply.all().front().kind == Pattern::Kind::kCode; }

  const Record* record;
  /// Of an operand or of a pattern.
  std::string_view root_name;
  std::vector<MatchData> data;
  /// Of class `Predicate`, without those that always hold.
  std::vector<const Record*> predicates;
  /// Neither is empty. `(combine ...)` puts its C++ code in `apply` and the rest in `match`.
  PatternList match;
  PatternList apply;
  /// In `match`: the instruction that the combiner is looking at.
  const Pattern* root = nullptr;
  /// In `apply`: the patterns that take the root's place, in the order of its outputs.
  std::vector<const Pattern*> replacements;
  std::vector<TypeGroup> type_groups;
  /// At least one. The last fragment varies fastest.
  std::vector<Permutation> permutations;
};

}  // namespace tablewright::combines
