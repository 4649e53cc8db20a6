// The three functions that come from a target's compression patterns. Each switches on the opcode,
// and tries that opcode's rules in order.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "emit/assembly/operand_checks.h"
#include "model/assembly/compression_patterns.h"

namespace tablewright::compress {

enum class Purpose : std::uint8_t {
  kCompress,
  kUncompress,
  /// Only says whether a `MachineInstr` will be compressed.
  kPredict,
};

struct Rule {
  const Instruction* from;
  const Instruction* to;
  /// C++ that must all be true.
  std::vector<std::string> conditions = {};
  /// C++ for the `MCOperand` in each slot of `to`.
  std::vector<std::string> operands = {};
};

struct Function {
  Purpose purpose;
  /// The name of the function that runs `checks`.
  std::string validator;
  OperandChecks checks;
  /// Those of one opcode are neighbours.
  std::vector<Rule> rules = {};
};

/// One for each purpose, in order. They point into `patterns`. Throws a `Failure`.
std::vector<Function> plan_functions(const Target& target,
                                     std::span<const CompressionPattern> patterns);

}  // namespace tablewright::compress
