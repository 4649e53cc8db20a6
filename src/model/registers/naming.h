#pragma once

#include <vector>

#include "model/registers/sub_registers.h"

namespace tablewright {

/// Finds all sub-registers of each register and gives each an index, adding to `indices` where none
/// fits. The result is by register number, and lacks `supers` and `shape`.
std::vector<RegisterFamily> name_sub_registers(const Registers& registers, IndexTable& indices);

/// Throws the `Failure` for a register that contains another but has no index for it.
[[noreturn]] void reject_unnamed(const Register& whole, const Register& sub);

}  // namespace tablewright
