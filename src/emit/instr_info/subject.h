#pragma once

#include <span>
#include <string>
#include <string_view>

#include "model/instructions/instruction.h"

namespace tablewright::instr_info {

/// What every section of the file is about.
struct Subject {
  /// The start of the names of tables and classes.
  std::string_view target;
  /// Of the opcodes. Mostly the same as `target`.
  std::string_view name_space;
  /// By opcode.
  std::span<const Instruction> instructions;

  std::string opcode_scope() const { return "llvm::" + std::string(name_space); }
  std::string mc_scope() const { return "llvm::" + std::string(target) + "_MC"; }
};

}  // namespace tablewright::instr_info
