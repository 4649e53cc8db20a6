// Which of two instructions with the same opcode is decoded, without VEX or EVEX.
// ARGS: -gen-disassembler -DLEGACY
// EXPECT: reference
include "inputs/rivals.td"

// EXPECTED
