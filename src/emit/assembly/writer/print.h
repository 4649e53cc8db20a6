#pragma once

#include <string_view>

#include "emit/assembly/writer/alias_plan.h"
#include "emit/assembly/writer/instruction_plan.h"

namespace tablewright {

class InstructionSet;

namespace asm_writer {

/// `getMnemonic` and `printInstruction`.
void print_instruction_printer(const InstructionPlan& plan, const InstructionSet& instructions,
                               const AssemblyWriter& writer, const FlagValues& flags,
                               CodeWriter& out);

/// `printAliasInstr` and what it calls.
void print_alias_printer(const AliasPlan& plan, const AssemblyWriter& writer, CodeWriter& out);

/// Goes before the stream in a list of parameters.
inline std::string_view subtarget_parameter(const AssemblyWriter& writer) {
  return writer.takes_subtarget ? "const MCSubtargetInfo &STI, " : "";
}

}  // namespace asm_writer
}  // namespace tablewright
