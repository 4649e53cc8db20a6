// From the `Inst` field of a record, which is bits or a dag, to an `Encoding`.
#pragma once

#include <array>

#include "base/symbols.h"
#include "model/encodings/encoding.h"

namespace tablewright {

class BitsView;
class Dag;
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

/// The variable-length encoding that `inst`, the `Inst` of `source`, describes:
///
///     (descend 0b1101, (operand "$src", 4, (encoder "encodeSource")), (slice "$imm", 15, 8))
///
/// Throws a `Failure` where `Inst` was set.
Encoding encoding_from_dag(const Record& source, const Dag& inst, const Instruction& instruction);

}  // namespace tablewright
