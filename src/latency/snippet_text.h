// The words for the parts of a snippet, which all outputs share.
#pragma once

#include <string>
#include <string_view>

#include "latency/snippet.h"

namespace tablewright {

struct StrategyText {
  /// For tools and tables: "same-register".
  std::string_view code;
  /// For people: "an output and an input share a register".
  std::string_view words;
};

StrategyText text_of(Strategy strategy);

/// The opcode and each slot, as `llvm-exegesis` writes them: "MOV64rm RAX RAX i_0x1 %noreg ...".
std::string exegesis_text(const ConcreteInstruction& instruction);

/// Fills in the first variant without the target's C++: a register by its `AsmName`, a number in
/// decimal, and an operand of several parts as `[r1, 8]`. An instruction whose `AsmString` is empty
/// gives its name and its operands. Throws a `Failure` at the instruction.
std::string plain_assembly_text(const ConcreteInstruction& concrete);

/// "$src1", "$addr.base", "$addr.2" for a part without a name, "EFLAGS" or "memory".
std::string port_name(const Instruction& instruction, const Port& port);
/// "$src1 -> EFLAGS"
std::string path_text(const Link& link);

constexpr std::string_view kEliminationWarning = "a move may be eliminated";
/// One line on the strategy and the path, with that warning if it applies.
std::string remark_on(const Snippet& snippet);

}  // namespace tablewright
