// Turns selection patterns into GlobalISel's rules. The source of a pattern becomes checks
// (source.cpp, predicates.cpp), and its result becomes actions (result.cpp).
//
// A pattern may turn out to be beyond GlobalISel at any point. The types and features that it has
// named by then stay in the rule set, as they do in `llvm-tblgen`'s output, so the order in which
// things are looked at shows in generated code. selector_skipped.td pins it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "emit/global_isel/selector/class_finder.h"
#include "emit/global_isel/table/low_level_type.h"
#include "model/patterns/mode_copier.h"

namespace tablewright::gisel {
class RuleSet;
}
namespace tablewright {
class Counterparts;
}

namespace tablewright::selector {

/// Why a pattern gives no rule. A large target has tens of thousands of these, so each is two words
/// of data, and becomes a sentence only when someone asks.
struct Skip {
  /// The table in importer.cpp has the meaning of each, in this order.
  enum class Cause : std::uint8_t {
    kOptedOut,
    kBrainFloat,
    // In what the pattern matches.
    kUnmappedNode,
    kLeafAtRoot,
    kPredicateWithoutCode,
    kLeafPredicateWithoutCode,
    kHiddenOperand,
    kUnmappedComplexPattern,
    kSharedComplexPart,
    kUnsupportedType,
    kConditionCode,
    kNotAnIntrinsic,
    kValueCount,
    kUnsupportedLeaf,
    kSaturationWidth,
    // In what it gives.
    kUnmappedTransform,
    kNotAnInstruction,
    kUnsupportedOperand,
    kOperandCount,
    kTooFewResults,
    kUnusedResult,
    kPhysicalResult,
    kOptionalOutput,
    kNotAnIndex,
    kUnknownClass,
    kIndexNotInClass,
    kNeedsCopy,
    kUntypedName,
    // In either.
    kNewerRelease,
  };

  Cause cause;
  /// The name of the record, type or operand to blame. Empty for a number without a name.
  std::string_view subject = {};

  /// Whether the author asked for it, or can do nothing about it, so that no warning is due.
  bool is_expected() const { return cause == Cause::kOptedOut || cause == Cause::kBrainFloat; }
  /// Such as "unmapped-node". Unlike the explanation, tools may rely on it.
  std::string_view code() const;
  /// What is wrong, and what would mend it.
  std::string explanation() const;
};

/// What a step of importing gives: nothing if all went well.
using MaybeSkip = std::optional<Skip>;

/// It belongs to one thread.
class Importer {
 public:
  struct Outcome {
    MaybeSkip skip;
    /// What coverage data knows the rule by, if there is one.
    unsigned rule_number = 0;
  };

  Importer(const Patterns& all, gisel::RuleSet& rules);

  /// Adds a rule to the set, or says why not. Throws a `Failure` only for a faulty description.
  Outcome import(const Pattern& listed);

  /// Nothing for a type that GlobalISel lacks, and for one that is not settled.
  std::optional<gisel::LowLevelType> low_level_type(const TypeSet& types) const;
  const std::optional<gisel::LowLevelType>& low_level_type(const MachineType& type) const {
    return low_level_types_[type.number];
  }

  const Target& target;
  /// Whether types tell integers from floats.
  const bool has_extended_types;
  const Patterns& patterns;
  const Counterparts& counterparts;
  ClassFinder classes;

 private:
  gisel::RuleSet& rules_;
  ModeCopier in_its_mode_;
  /// By `MachineType::number`.
  std::vector<std::optional<gisel::LowLevelType>> low_level_types_;
};

}  // namespace tablewright::selector
