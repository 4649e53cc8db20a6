// Predicates as C++ functions. The caller writes the guards and namespaces around them.
#pragma once

#include <span>
#include <string_view>

#include "base/release.h"
#include "model/predicates/instr_predicates.h"
#include "model/predicates/subtarget_predicates.h"

namespace tablewright {

class CodeWriter;

/// `TIIPredicate`s: for a `MachineInstr`, static members of the target's own `InstrInfo` class. For
/// an `MCInst`, free functions for the namespace `<target>_MC`.
void declare_predicate_functions(const PredicateFunctions& functions, InstrForm form,
                                 CodeWriter& out);
void define_predicate_functions(const PredicateFunctions& functions, std::string_view target,
                                InstrForm form, CodeWriter& out, Release release);

/// `STIPredicate`s: a switch on the opcode, and in each case a test of the processor. For a
/// `MachineInstr` they are members of `<target>GenSubtargetInfo`, and for an `MCInst` of
/// `<target>MCInstrAnalysis`.
void declare_subtarget_predicates(const SubtargetPredicates& functions, InstrForm form,
                                  CodeWriter& out);

/// `models` has the `SchedMachineModel` of each processor ID, from 0. The rules of a model that is
/// not among them are left out, since no processor could reach them.
void define_subtarget_predicates(const SubtargetPredicates& functions,
                                 std::span<const Record* const> models, std::string_view target,
                                 std::string_view opcode_scope, InstrForm form, CodeWriter& out,
                                 Release release);

}  // namespace tablewright
