// ARGS: -gen-disassembler
// DIFFERS: the reference checks this only with assertions, if at all.
include "inputs/stack.td"

def Long : Op<0x01fd0100, "long">;

// EXPECTED
// err: fail_long_opcode.td:5:5: error: 'Inst' of 'Long' must be known bits: an opcode of up to three bytes, or 32 ones for none [bad-wasm-opcode]
// err: def Long : Op<0x01fd0100, "long">;
// err:     ^
// err: fail_long_opcode.td:5:12: note: 'Inst' was set here
// err: def Long : Op<0x01fd0100, "long">;
// err:            ^
