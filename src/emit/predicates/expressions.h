// Predicates as C++ about an instruction called `MI`.
#pragma once

#include <string>
#include <string_view>

#include "model/predicates/instr_predicate.h"

namespace tablewright {

class CodeWriter;

/// What surrounds the printed code.
struct PredicateContext {
  /// Such as "X86".
  std::string_view target;
  InstrForm form = InstrForm::kMachineInstr;
  /// Whether `MI` is a pointer, and not a reference.
  bool by_pointer = false;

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

}  // namespace tablewright
