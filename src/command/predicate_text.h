// Predicates and scheduling conditions as C++ about an instruction called `MI`. Generators write
// this text, and `show` quotes it.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

#include "base/release.h"
#include "model/predicates/instr_predicates.h"

namespace tablewright {

class CodeWriter;
class InstrPredicates;
struct SchedCondition;

/// What surrounds the printed code.
struct PredicateContext {
  /// Such as "X86".
  std::string_view target;
  InstrForm form = InstrForm::kMachineInstr;
  /// Whether `MI` is a pointer, and not a reference.
  bool by_pointer = false;
  Release release = kDefaultRelease;

  /// "MI." or "MI->"
  std::string_view member() const { return by_pointer ? "MI->" : "MI."; }
  std::string_view type() const { return form == InstrForm::kMCInst ? "MCInst" : "MachineInstr"; }
};

/// An expression that may stand beside `&&` or `||`. It may take several lines, indented from the
/// first, so write it with `CodeWriter::lines`.
std::string predicate_expression(const InstrPredicate& predicate, const PredicateContext& context,
                                 bool negated = false);

void print_statement(const InstrStatement& statement, const PredicateContext& context,
                     CodeWriter& out);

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
