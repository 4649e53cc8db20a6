// `TIIPredicate`s as C++ functions. The caller writes the guards and namespaces around them.
#pragma once

#include <string_view>

#include "model/predicates/instr_predicates.h"

namespace tablewright {

class CodeWriter;

/// For a `MachineInstr`, static members of the target's own `InstrInfo` class. For an `MCInst`,
/// free functions for the namespace `<target>_MC`.
void declare_predicate_functions(const PredicateFunctions& functions, InstrForm form,
                                 CodeWriter& out);
void define_predicate_functions(const PredicateFunctions& functions, std::string_view target,
                                InstrForm form, CodeWriter& out);

}  // namespace tablewright
