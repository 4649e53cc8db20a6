#pragma once

#include "model/encoding.h"

namespace tablewright {

class BitsView;
struct OperandList;

/// The encoding that `inst`, a `bits` field of `source`, describes. With `from_top`, its bit 0 is
/// the most significant of the word.
Encoding encoding_from_bits(const Record& source, const BitsView& inst, bool from_top,
                            const OperandList& operands);

}  // namespace tablewright
