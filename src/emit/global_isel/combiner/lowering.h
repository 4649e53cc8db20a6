// From combine rules to the rules of a match table: one for each permutation and opcode.
#pragma once

#include <string>

#include "emit/global_isel/table/low_level_type.h"
#include "emit/tables/distinct.h"
#include "model/combines/rule.h"

namespace tablewright::gisel {
class RuleBuilder;
class RuleSet;
}  // namespace tablewright::gisel

namespace tablewright::combines {

/// What the rules of one combiner add to.
struct Lowering {
  gisel::RuleSet& table;
  Diagnostics& diagnostics;
  /// Whether each predicate opens with a comment that names its permutation.
  bool labels_predicates;
  /// The C++ code that the table calls, numbered. Rules with the same code share it.
  Distinct<std::string> predicates = {};
  Distinct<std::string> actions = {};
};

/// The enumerators by which the table calls for C++ code.
std::string code_name(unsigned number);
std::string action_enumerator(unsigned number);
std::string switch_enumerator(unsigned rule_number);

/// Throws a `Failure` at the rule, or at a fragment that it uses.
void lower_rule(const CombineRule& rule, unsigned rule_number, Lowering& lowering);

/// Adds the actions of a rule whose `apply` is not C++ code, once `out` has its whole match.
void lower_apply(const CombineRule& rule, const gisel::RuleSet& table, gisel::RuleBuilder& out);

/// Of an operand with a `ValueType`. Throws a `Failure` at `rule` if GlobalISel has no such type.
gisel::LowLevelType low_level_type(const PatternOperand& operand, const gisel::RuleSet& table,
                                   const Record& rule);

}  // namespace tablewright::combines
