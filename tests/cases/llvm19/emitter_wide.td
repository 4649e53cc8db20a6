// An operand is cleared before its comment, and a run of 64 bits is moved as an APInt.
// ARGS: -gen-emitter
// EXPECT: reference
include "inputs/coded.td"

def Long : Op<(ins i64imm:$k, Reg:$r)> { bits<64> k; bits<2> r; bits<72> Inst = {0b110011, r, k}; }
def Bare : Op { bits<72> Inst = 5; let PostEncoderMethod = "finish"; }

// EXPECTED
