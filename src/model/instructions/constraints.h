#pragma once

namespace tablewright {

struct OperandList;
struct Record;

/// Marks the slots that an instruction's `Constraints` name, as in "$rd = $rs,@earlyclobber $tmp".
/// Throws a `Failure` at the instruction.
void apply_constraints(const Record& instruction, OperandList& operands);

}  // namespace tablewright
