// The C++ around a match table: the members of a class that derives from `GIMatchTableExecutor`.
// Each `print_` function writes one `#ifdef macro` section. None can fail.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/release.h"

namespace tablewright {
class CodeWriter;
}

namespace tablewright::gisel {

class MatchTable;
class RuleSet;

/// Those whose executor can run C++ on an operand.
inline constexpr Releases kOperandPredicates = after(kLlvm20);

/// The cases of one method that tests users' C++ predicates.
struct PredicateFunction {
  struct Case {
    /// What follows "GICXXPred_MI_Predicate_", or the like, in its enumerator.
    std::string name;
    std::string code;
  };

  /// Lines that come before the cases.
  std::string preamble;
  std::vector<Case> cases;
};

struct Executor {
  struct Method {
    /// The end of its enumerator.
    std::string_view name;
    /// A `MatcherFn` or a `RendererFn`.
    std::string_view function;
  };

  Release release = kDefaultRelease;
  std::string class_name;
  /// "RISCV"
  std::string_view target_name;
  /// These two are printed in the order given.
  std::vector<Method> complex_matchers;
  std::vector<Method> custom_renderers;
  /// `testMIPredicate_MI`, `testMOPredicate_MO`, and the three `testImmPredicate_`.
  PredicateFunction instruction_predicates;
  PredicateFunction operand_predicates;
  PredicateFunction i64_predicates;
  PredicateFunction apfloat_predicates;
  PredicateFunction apint_predicates;
  /// Whole definitions, with any enumerations that they need: of `testSimplePredicate`, of the
  /// method that runs the table, and of `runCustomAction`.
  std::string simple_predicate_method;
  std::string entry_method;
  std::string custom_action_method;
};

/// `MAX_SUBTARGET_PREDICATES` and `PredicateBitset`.
void print_bitset_type(const RuleSet& rules, std::string_view macro, CodeWriter& out);
/// `State`, `ExecInfo`, and the methods that the table calls; then their initialisers.
void print_state_members(const Executor& executor, std::string_view macro, CodeWriter& out);
void print_state_initialisers(const RuleSet& rules, std::string_view macro, CodeWriter& out);
/// `AvailableModuleFeatures` and its kin; then their initialisers.
void print_feature_members(const Executor& executor, std::string_view macro, CodeWriter& out);
void print_feature_initialisers(std::string_view macro, CodeWriter& out);

/// The whole file: `head`, the section with all definitions and the table, and `tail`. The table
/// can run to tens of megabytes, so it is written once, into a string of the right size.
std::string executor_file(std::string_view head, const Executor& executor, const MatchTable& table,
                          std::string_view macro, std::string_view tail);

}  // namespace tablewright::gisel
