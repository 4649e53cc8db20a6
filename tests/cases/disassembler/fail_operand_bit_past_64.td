// ARGS: -gen-disassembler
// DIFFERS: the reference shifts a 64-bit value by 64.
include "inputs/words.td"

def Far : Word16<(ins i64imm:$k)> { bits<72> k; let Inst = {0b00000001, k{71...64}}; }

// EXPECTED
// err: fail_operand_bit_past_64.td:5:5: error: 'Far' has bit 71 of 'k', but a decoded operand has 64 bits; give the instruction a 'DecoderMethod' [operand-bit-out-of-range]
// err: def Far : Word16<(ins i64imm:$k)> { bits<72> k; let Inst = {0b00000001, k{71...64}}; }
// err:     ^
