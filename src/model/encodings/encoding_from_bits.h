#pragma once

#include <array>

#include "base/symbols.h"
#include "model/encodings/encoding.h"

namespace tablewright {

class BitsView;
struct OperandList;

/// The encoding that `inst`, a `bits` field of `source`, describes. With `from_top`, its bit 0 is
/// the most significant of the word.
Encoding encoding_from_bits(const Record& source, const BitsView& inst, bool from_top,
                            const OperandList& operands);

using FieldRuns = decltype(EncodedField::runs);

/// The maximal runs in which `inst` has bits of either field, ascending by place. Unlike in
/// `Encoding::fields`, a field counts even if it is declared with `field`, as it does to a decoder.
FieldRuns runs_from(const Record& source, const BitsView& inst, bool from_top,
                    std::array<Symbol, 2> fields);

}  // namespace tablewright
