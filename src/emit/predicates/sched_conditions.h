// What decides a scheduling variant, as C++.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

#include "emit/predicates/expressions.h"

namespace tablewright {

class InstrPredicates;
struct SchedCondition;

/// Remembers what it has printed, since a few predicates serve thousands of transitions.
class SchedConditionPrinter {
 public:
  /// `subtarget` comes before `hasFeature`, as "STI." does.
  SchedConditionPrinter(const InstrPredicates& predicates, const PredicateContext& context,
                        std::string_view subtarget)
      : predicates_(predicates), context_(context), subtarget_(subtarget) {}

  /// As an operand, it may stand beside `&&` or `||`. It may take several lines.
  std::string expression(const SchedCondition& condition, bool is_operand = false);

 private:
  std::string negation(const SchedCondition& condition);
  const std::string& instruction_test(const Record& predicate);

  const InstrPredicates& predicates_;
  PredicateContext context_;
  std::string_view subtarget_;
  std::unordered_map<const Record*, std::string> tests_;
};

}  // namespace tablewright
