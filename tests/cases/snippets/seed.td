// The seed decides the registers, and which other opcodes are asked for does not.
// COMMAND: snippets $FILE Add
// COMMAND: snippets $FILE Add --seed 2
// COMMAND: snippets $FILE Sub Add --seed 2
include "inputs/chain.td"

def Add : Op<(outs Int:$d), (ins Int:$a, Int:$b)>;
def Sub : Op<(outs Int:$d), (ins Int:$a, Int:$b)>;

// EXPECTED
// out: $ snippets $FILE Add
// out: opcode  strategy       path      instructions
// out: Add     same-register  $a -> $d  Add R3 R3 R1
// out:
// out: same-register  an output and an input are given overlapping registers
// out: $ snippets $FILE Add --seed 2
// out: opcode  strategy       path      instructions
// out: Add     same-register  $a -> $d  Add R2 R2 R1
// out:
// out: same-register  an output and an input are given overlapping registers
// out: $ snippets $FILE Sub Add --seed 2
// out: opcode  strategy       path      instructions
// out: Sub     same-register  $a -> $d  Sub R0 R0 R1
// out: Add     same-register  $a -> $d  Add R2 R2 R1
// out:
// out: same-register  an output and an input are given overlapping registers
// err: 1 snippet for 1 of 1 opcode
// err: 1 snippet for 1 of 1 opcode
// err: 2 snippets for 2 of 2 opcodes
