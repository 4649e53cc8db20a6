// An unnamed record may hold a number in a bit, which must not pass for the default.
// ARGS: -gen-disassembler
// DIFFERS: The reference takes the default without a word.
include "inputs/words.td"

class Picky<int n> : Operand<i32> { let DecoderMethod = "decodePicky"; let hasCompleteDecoder = n; }
def A : Word16<(ins Picky<2>:$k), (outs)> { bits<4> k; let Inst{15...4} = 0; let Inst{3...0} = k; }

// EXPECTED
// err: fail_complete_not_a_bit.td:7:21: error: field 'hasCompleteDecoder' of 'anonymous_14459' must be 0, 1 or ?, but is !cast<bit>(2) [wrong-field-type]
// err: def A : Word16<(ins Picky<2>:$k), (outs)> { bits<4> k; let Inst{15...4} = 0; let Inst{3...0} = k; }
// err:                     ^
// err: fail_complete_not_a_bit.td:7:21: note: 'hasCompleteDecoder' was set here
// err: def A : Word16<(ins Picky<2>:$k), (outs)> { bits<4> k; let Inst{15...4} = 0; let Inst{3...0} = k; }
// err:                     ^
