// A longer instruction may start with all the bits of a shorter one.
// ARGS: -gen-disassembler
// EXPECT: reference
include "inputs/coded.td"

class Bytes<dag inputs, dag encoding> : Op<inputs> { dag Inst = encoding; }
def Short : Bytes<(ins i32imm:$zero, Reg:$implied), (ascend 0b00000001)>;
def Long : Bytes<(ins i32imm:$k), (ascend 0b00000001, 0b0010, (operand "$k", 4))>;

// EXPECTED
