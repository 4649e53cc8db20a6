// The tables by which `printAliasInstr` finds a shorter way to write an instruction. LLVM's
// `matchAliasPatterns` tries an opcode's patterns in order. Each has a list of conditions, which
// test the slots one after another and then the subtarget's features.
#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "emit/assembly/operand_checks.h"
#include "model/assembly/printing.h"

namespace tablewright {

struct Instruction;

namespace asm_writer {

/// An `AliasPatternCond`.
struct AliasCondition {
  /// Its enumerator, without `K_`.
  std::string_view kind;
  /// A C++ constant.
  std::string value = "0";

  auto operator<=>(const AliasCondition&) const = default;
};

struct AliasOperand {
  unsigned slot;
  /// An index into `AliasPlan::methods`. Nothing for `printOperand`.
  std::optional<unsigned> method;
};

struct AliasPattern {
  const Record* record;
  std::vector<AliasCondition> conditions = {};
  std::vector<std::variant<std::string, AliasOperand>> text = {};
};

struct AliasPlan {
  struct Opcode {
    const Instruction* instruction;
    /// The preferred one first. Not empty.
    std::vector<AliasPattern> patterns;
  };

  /// By opcode.
  std::vector<Opcode> opcodes;
  std::vector<PrintMethod> methods;
  OperandChecks checks{OperandLevel::kAssembly};
};

/// An alias with an error is reported and left out.
AliasPlan plan_aliases(const Target& target, const AssemblyWriter& writer,
                       Diagnostics& diagnostics);

}  // namespace asm_writer
}  // namespace tablewright
