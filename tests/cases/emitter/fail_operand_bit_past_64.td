// A 64-bit encoder cannot reach bit 64 of an operand.
// ARGS: -gen-emitter
// DIFFERS: the reference shifts by 64 and encodes the wrong bits.
include "../inputs/tiny.td"

def Far : Byte<(outs), (ins i64imm:$imm)> { bits<72> imm; let Inst = imm{71...64}; }
def Across : Byte<(outs), (ins i64imm:$imm)> { bits<72> imm; let Inst = imm{67...60}; }

// EXPECTED
// err: fail_operand_bit_past_64.td:7:5: error: 'Across' encodes bit 64 of 'imm', but operands have 64 bits unless some 'Inst' is wider [operand-bit-out-of-range]
// err: def Across : Byte<(outs), (ins i64imm:$imm)> { bits<72> imm; let Inst = imm{67...60}; }
// err:     ^
// err: fail_operand_bit_past_64.td:6:5: error: 'Far' encodes bit 64 of 'imm', but operands have 64 bits unless some 'Inst' is wider [operand-bit-out-of-range]
// err: def Far : Byte<(outs), (ins i64imm:$imm)> { bits<72> imm; let Inst = imm{71...64}; }
// err:     ^
