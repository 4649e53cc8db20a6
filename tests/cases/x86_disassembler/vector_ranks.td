// Which of two instructions with the same opcode is decoded, with VEX or EVEX.
// ARGS: -gen-disassembler -DVECTOR
// EXPECT: reference
include "inputs/rivals.td"

// EXPECTED
