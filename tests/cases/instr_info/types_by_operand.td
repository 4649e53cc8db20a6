// An operand has one type, whatever its parts.
// ARGS: -gen-instr-info -instr-info-expand-mi-operand-info=false -long-string-literals=false
// EXPECT: reference
include "inputs/typed.td"

// EXPECTED
