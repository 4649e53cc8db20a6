#pragma once

#include "model/encodings/encoding.h"

namespace tablewright {

class Dag;

/// The variable-length encoding that `inst`, the `Inst` of `source`, describes:
///
///     (descend 0b1101, (operand "$src", 4, (encoder "encodeSource")), (slice "$imm", 15, 8))
///
/// Throws a `Failure` where `Inst` was set.
Encoding encoding_from_dag(const Record& source, const Dag& inst, const Instruction& instruction);

}  // namespace tablewright
