// What a reader wants to know of each instruction, as names and texts.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/instructions/instruction.h"

namespace tablewright {

class Target;

struct ManualEntry {
  const Instruction* instruction;
  /// For each of `InstructionManual::dialects`. None if its `AsmString` is empty.
  std::vector<std::string> assembly;
  /// With what its patterns add.
  InstructionFlags flags;
  /// As written.
  std::string_view constraints;
  std::vector<const Record*> implicit_defs;
  std::vector<const Record*> implicit_uses;
  std::vector<const Record*> predicates;
};

/// A part of `Target`.
struct InstructionManual {
  explicit InstructionManual(const Target& target);

  /// The names of the assembly parser's variants.
  std::vector<std::string_view> dialects;
  /// By opcode, without the instructions that all targets have.
  std::vector<ManualEntry> all;
};

}  // namespace tablewright
