// ARGS: -gen-disassembler
// Errors come in the order of the table.
include "inputs/words.td"

def A : Word8<(ins Reg:$absent)> { let Inst = 2; }
def B : Word8<(ins i32imm:$unplaced)> { bits<2> unplaced; let Inst = 1; }


// EXPECTED
// err: fail_unencoded.td:6:5: error: 'B' cannot be decoded: its 'Inst' has no bits of 'unplaced' [operand-not-encoded]
// err: def B : Word8<(ins i32imm:$unplaced)> { bits<2> unplaced; let Inst = 1; }
// err:     ^
// err: note: encode the operand, give it a constant, or write a 'DecoderMethod'; with -ignore-non-decodable-operands it is left for the target's C++ to add
// err: fail_unencoded.td:5:5: error: 'A' cannot be decoded: its 'Inst' has no bits of 'absent' [operand-not-encoded]
// err: def A : Word8<(ins Reg:$absent)> { let Inst = 2; }
// err:     ^
// err: note: encode the operand, give it a constant, or write a 'DecoderMethod'; with -ignore-non-decodable-operands it is left for the target's C++ to add
