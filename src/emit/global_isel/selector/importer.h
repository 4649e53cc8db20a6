// Turns selection patterns into GlobalISel's rules. The source of a pattern becomes checks
// (source.cpp, predicates.cpp), and its result becomes actions (result.cpp).
//
// A pattern may turn out to be beyond GlobalISel at any point. The types and features that it has
// named by then stay in the rule set, as they do in `llvm-tblgen`'s output, so the order in which
// things are looked at shows in generated code. selector_skipped.td pins it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "emit/global_isel/selector/class_finder.h"
#include "emit/global_isel/selector/skip.h"
#include "emit/global_isel/table/low_level_type.h"

namespace tablewright {
class Counterparts;
}

namespace tablewright::gisel {
class RuleSet;
}

namespace tablewright::selector {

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
  Outcome import(const Pattern& pattern);

  /// Nothing for a type that GlobalISel lacks, and for one that is not settled.
  std::optional<gisel::LowLevelType> low_level_type(const TypeSet& types) const;
  const std::optional<gisel::LowLevelType>& low_level_type(const MachineType& type) const {
    return low_level_types_[type.number];
  }

  const Patterns& patterns;
  const Counterparts& counterparts;
  ClassFinder classes;

 private:
  gisel::RuleSet& rules_;
  /// By `MachineType::number`.
  std::vector<std::optional<gisel::LowLevelType>> low_level_types_;
};

}  // namespace tablewright::selector
