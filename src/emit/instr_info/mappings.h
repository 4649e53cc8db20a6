// Functions that lead from an instruction to those that an `InstrMapping` relates to it.
#pragma once

#include <span>

#include "emit/instr_info/subject.h"
#include "model/instructions/instruction_mappings.h"

namespace tablewright::instr_info {

/// A function for each mapping, and the enums by which a caller picks a column.
void print_mappings(std::span<const InstructionMapping> mappings, const Subject& subject,
                    CodeWriter& out);

}  // namespace tablewright::instr_info
