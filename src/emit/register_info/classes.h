// The register classes in generated code. Up to LLVM 22 a class is two objects, one for the MC
// layer and one for the code generator, which point to arrays of their own. Later it is one object,
// and all classes and their arrays are members of one structure.
#pragma once

#include <span>
#include <string_view>

#include "emit/register_info/plan.h"

namespace tablewright {

struct ClassFormat {
  using Print = void (*)(const RegisterInfoPlan&, CodeWriter&);

  /// Before the enumerations, and among the MC layer's tables.
  Print declare_for_mc;
  Print define_for_mc;
  /// The subclass of `TargetRegisterInfo`, and a name for each class.
  Print print_header;
  /// Before the code generator's tables, among them, and after the member functions on pressure.
  Print declare_for_target;
  Print define_for_target;
  Print print_member_functions;
  /// Formats for the first class's address in each of the two parts, given the target's name.
  std::string_view first_for_mc;
  std::string_view first_for_target;
};

extern const ClassFormat kClassObjects22;
extern const ClassFormat kClassStorage;

// What both have.

/// Opens the subclass of `TargetRegisterInfo`, and declares the members that every target has.
void open_register_info_class(const RegisterInfoPlan& plan, CodeWriter& out);
/// These two write nothing unless there are base classes. `answer` is the class of ID `RCID`.
void declare_base_class_lookup(const RegisterInfoPlan& plan, CodeWriter& out);
void print_base_class_lookup(const RegisterInfoPlan& plan, std::string_view answer,
                             CodeWriter& out);
/// A member function that gives a register's element of `classes`, which may be null.
void print_class_by_register(const RegisterInfoPlan& plan, std::string_view function,
                             std::span<const RegisterClass* const> classes, std::string_view answer,
                             CodeWriter& out);

/// The words of a class's masks: that of its sub-classes, and one for each of its `wholes`.
void write_class_masks(const RegisterInfoPlan& plan, const RegisterClass& each, CodeWriter& out);
/// By ID, each class's enumerator.
std::vector<std::string> class_enumerators(const RegisterClasses& classes);
/// For each class that chooses among allocation orders, `<name>GetRawAllocationOrder`.
void print_order_selectors(const RegisterInfoPlan& plan, CodeWriter& out);

}  // namespace tablewright
