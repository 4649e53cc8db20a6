// What a description says about printing, apart from its assembly strings.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tablewright {

class Target;
struct Operand;
struct Record;
struct Register;

/// A record of class `AsmWriter`: one syntax in which a target prints.
struct AssemblyWriter {
  /// One of the target's `AssemblyWriters`. Throws a `Failure` if it has too few.
  AssemblyWriter(const Target& target, unsigned number);

  const Record& record;
  /// "WrenInstPrinter"
  std::string class_name;
  /// Which choice of each `{a|b}` it takes.
  unsigned variant;
  /// Whether its methods have an `MCSubtargetInfo` among their parameters.
  bool takes_subtarget;
};

/// The C++ method that prints an operand.
struct PrintMethod {
  std::string_view name = "printOperand";
  /// Whether it needs the instruction's address, as a branch's target does.
  bool takes_address = false;

  bool operator==(const PrintMethod&) const = default;
};

/// For an operand of an instruction.
PrintMethod print_method_of(const Operand& operand);
/// For an operand of an alias, which has only a type.
PrintMethod print_method_of(const Record& type);

/// Its `AsmName`, or else the name of its record.
std::string_view printed_name(const Register& reg);
/// Its name under a `RegAltNameIndex`. Empty if it has none. Throws a `Failure`.
std::string_view alternative_name(const Register& reg, const Record& index);

/// One way to name all registers: their own names, or those of a `RegAltNameIndex`.
struct RegisterNames {
  /// The index's name. Empty if the target has only one way.
  std::string_view index;
  /// The index to try for a register that has no name here. May be empty.
  std::string_view fallback;
  /// By register number, from 1. A name may be empty.
  std::vector<std::string_view> names;
};

/// At least one, in the order of the indices' enumeration. Throws a `Failure`.
std::vector<RegisterNames> register_names(const Target& target);

}  // namespace tablewright
