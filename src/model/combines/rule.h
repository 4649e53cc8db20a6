// Combine rules, read and checked, and the combiners that list them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/combines/operand_types.h"
#include "model/combines/pattern.h"

namespace tablewright {
class RecordSet;
}  // namespace tablewright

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

/// A record of class `GICombiner`: a pass, and the rules that it tries.
struct Combiner {
  /// Throws a `Failure`. Warnings go to `diagnostics`.
  Combiner(const Record& combiner, Diagnostics& diagnostics);

  const Record* record;
  /// The C++ class, and its method that tries all rules on one instruction.
  std::string_view class_name;
  std::string_view method_name;
  /// With groups flattened, and each rule once. A rule's position is its number in the options
  /// that turn it off.
  std::vector<const Record*> rules;
};

/// "; the description has A, B": the end of a message about a combiner that is missing.
std::string combiner_hint(const RecordSet& records);

}  // namespace tablewright::combines
