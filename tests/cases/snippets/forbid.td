// Forbidding a part keeps the whole out. Inputs that are off the chain share a register if they must.
// COMMAND: snippets $FILE --forbid H0,r1
// COMMAND: snippets $FILE --forbid R0 --forbid R1,R2,R3,FLAGS
include "inputs/chain.td"

def Select : Op<(outs Int:$d), (ins Int:$a, Int:$b, Int:$c)>;
def Carry : Op<(outs Int:$d), (ins Int:$a)> { let Defs = [FLAGS]; }

// EXPECTED
// out: $ snippets $FILE --forbid H0,r1
// out: opcode  strategy       path      instructions
// out: Carry   same-register  $a -> $d  Carry R2 R2
// out: Select  same-register  $a -> $d  Select R3 R3 R2 R2
// out:
// out: same-register  an output and an input are given overlapping registers
// out: $ snippets $FILE --forbid R0 --forbid R1,R2,R3,FLAGS
// err: 2 snippets for 2 of 2 opcodes
// err: Carry: no snippet: it needs a reserved or forbidden register
// err: Select: no snippet: too few registers are left for its operands
// err: 0 snippets for 0 of 2 opcodes
// err:       1  reserved-register: it needs a reserved or forbidden register
// err:       1  no-registers: too few registers are left for its operands
