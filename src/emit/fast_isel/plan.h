// FastISel selects one operation at a time, so it can use only patterns in which one node becomes
// one instruction. It finds them by the kinds of the operands, the opcode and two types.
#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/patterns/types/type_set.h"

namespace tablewright {
class Diagnostics;
}

namespace tablewright::fast_isel {

struct Argument {
  enum class Kind : std::uint8_t { kRegister, kFloat, kInteger };

  Kind kind;
  /// For an integer that must pass a test, one more than an index into `Plan::tests`. Otherwise 0.
  unsigned test = 0;

  auto operator<=>(const Argument&) const = default;
};

using Signature = std::vector<Argument>;

/// An `ImmLeaf`.
struct IntegerTest {
  std::string function;
  std::string_view code;
  const MachineType* type;
};

struct Rule {
  /// The record of its pattern.
  const Record* record;
  Signature signature;
  std::string_view opcode;
  /// Of the first operand, or else of the result.
  const MachineType* type;
  const MachineType* result_type;
  int complexity;
  /// C++. Empty if it always applies.
  std::string_view condition;

  std::string_view instruction;
  std::string_view result_class;
  /// If it is not empty, the rule extracts this sub-register and has no `result_class`.
  std::string sub_register;
  /// For each argument, the register to which it is copied. Empty if the instruction names it.
  std::vector<std::string> fixed_registers;
};

struct Plan {
  std::string_view target;
  Release release;
  /// The C++ namespace of instructions and register classes.
  std::string_view scope;
  std::vector<IntegerTest> tests;
  /// By signature, opcode, type and result type, and then in the order in which they are tried.
  std::vector<Rule> rules;
};

Plan make_plan(const Target& target, Diagnostics& diagnostics);

}  // namespace tablewright::fast_isel
