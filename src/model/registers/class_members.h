#pragma once

#include <vector>

#include "model/registers/registers.h"

namespace tablewright {

struct ClassAsWritten;
struct HardwareMode;

/// The `RegisterClass` or `RegClassByHwMode` that an operand of this type takes its register from.
/// Null if there is none, or no type.
const Record* register_class_of(const Target& target, const Record* type);

/// The members of such a class, in allocation order. Without a `mode`, one that depends on it has
/// the registers of all modes. Throws a `Failure` if the target's classes are malformed.
std::vector<RegisterNumber> members_of(const Target& target, const Record& register_class,
                                       const HardwareMode* mode = nullptr);

/// Whether a member of `sub` will do for one of `super`, in a spill slot too.
bool can_stand_for(const ClassAsWritten& sub, const ClassAsWritten& super);

}  // namespace tablewright
