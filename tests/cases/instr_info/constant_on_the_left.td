// A pattern that can never match says nothing about its instruction.
// ARGS: -gen-instr-info
// SHOW: INSTRUCTION_LIST_END
include "inputs/base.td"

def AddOne : Unary<[(set Reg:$rd, (add 1, (i32 (load Reg:$ra))))]>;

// EXPECTED
// out:   INSTRUCTION_LIST_END = 323
// out: };
// err: constant_on_the_left.td:6:5: warning: 'AddOne' will not be selected where it has a constant first and none last among the operands of a commutative operator [constant-on-the-left]
// err: def AddOne : Unary<[(set Reg:$rd, (add 1, (i32 (load Reg:$ra))))]>;
// err:     ^
