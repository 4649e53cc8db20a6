#pragma once

#include <string>
#include <string_view>

namespace tablewright {

class Target;
struct Record;

/// A part of `Target`: the description's one record of class `Target`.
struct TargetDefinition {
  explicit TargetDefinition(const Target& target);

  /// Its record of class `InstrInfo`.
  const Record& instruction_info() const;
  /// Whether bit 0 of each `Inst` is the word's most significant, as in PowerPC's manuals.
  bool numbers_bits_from_top() const;
  /// Whether passes after register allocation may choose other registers.
  bool allows_register_renaming() const;

  const Record& record;
  /// The start of the names of its C++ classes, such as "ARM".
  std::string_view name;
};

/// The C++ name of a register or the like: "ARM::R0", or "::R0" if its `Namespace` is empty.
std::string enumerator_of(const Record& record);
/// The same, but plain "R0" if its `Namespace` is empty.
std::string qualified_name(const Record& record);

}  // namespace tablewright
