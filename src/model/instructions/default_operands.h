// Operands of class `OperandWithDefaultOps`, such as ARM's predicate and `cc_out`, which whoever
// writes an instruction as a dag may leave out.
#pragma once

#include <optional>
#include <vector>

#include "model/instructions/operands.h"
#include "records/value_ref.h"

namespace tablewright {

bool has_default(const Operand& operand);

/// What `DefaultOps` gives each slot: 14 and `zero_reg` for `(ops (i32 14), (i32 zero_reg))`.
std::vector<ValueRef> default_values(const Operand& operand);

/// For each operand, the index of the dag's argument that fills it, or nothing if it takes its
/// default. The whole is nothing if the dag has too many arguments or too few.
///
/// Where only some defaults are left out, an argument goes to the first operand that it suits.
std::optional<std::vector<std::optional<unsigned>>> assign_arguments(const OperandList& operands,
                                                                     const Dag& dag);

}  // namespace tablewright
