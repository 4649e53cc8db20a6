// Where an alias or a compression pattern fixes an operand to one register, it names a `Register`,
// or a `RegisterByHwMode` that stands for one in each hardware mode.
#pragma once

namespace tablewright {

class Target;
struct Record;

bool is_fixed_register(const Target& target, const Record& record);

/// Whether the class has such a register in every mode that gives both a meaning. Either may depend
/// on the mode.
bool always_holds(const Target& target, const Record& register_class, const Record& fixed);

}  // namespace tablewright
