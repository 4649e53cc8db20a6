// The parts of a matcher's file. matcher.cpp puts them in order.
#pragma once

#include "base/code_writer.h"
#include "emit/assembly/matcher/plan.h"

namespace tablewright::matcher {

/// `validateOperandClass` is given the subtarget, by which it finds the hardware mode.
constexpr Releases kClassTestTakesSubtarget = after(kLlvm21);
/// Otherwise the mask of omitted operands has no bit for a mnemonic that comes first.
constexpr Releases kMaskCountsMnemonic = after(kLlvm22);

// print_names.cpp: from text to registers and mnemonics, and from errors to text.
void print_register_matchers(const Plan& plan, CodeWriter& out);
void print_mnemonic_aliases(const MnemonicAliases& aliases, CodeWriter& out);
void print_predicate_names(const Plan& plan, CodeWriter& out);
void print_error_types(const Plan& plan, CodeWriter& out);
void print_error_lookups(const Plan& plan, CodeWriter& out);

// print_classes.cpp
void print_class_enum(const Plan& plan, CodeWriter& out);
void print_class_tests(const Plan& plan, CodeWriter& out);

// print_classes_19.cpp: the end of `isSubclass`, and the code that sets a register's `OpKind`.
void print_subclass_switch(const Plan& plan, CodeWriter& out);
void print_register_switch(const Plan& plan, CodeWriter& out);

// print_conversions.cpp
void print_conversions(const Plan& plan, CodeWriter& out);

// routines.cpp: the code that searches the tables.
void print_declarations(const Plan& plan, CodeWriter& out);
void print_tie_check(const Plan& plan, CodeWriter& out);
void print_instruction_search(const Plan& plan, CodeWriter& out);
void print_parser_search(const Plan& plan, CodeWriter& out);
void print_spell_check(const Plan& plan, CodeWriter& out);
void print_mnemonic_check(const Plan& plan, CodeWriter& out);

}  // namespace tablewright::matcher
