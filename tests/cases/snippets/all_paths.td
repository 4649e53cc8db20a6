// COMMAND: snippets $FILE AddCarry
// COMMAND: snippets $FILE AddCarry --all-paths
include "inputs/chain.td"

def AddCarry : Op<(outs Int:$d), (ins Int:$a, Int:$b)> {
  let Constraints = "$a = $d";
  let Uses = [FLAGS];
  let Defs = [FLAGS];
}
def Test : Op<(outs), (ins Int:$a)> { let Defs = [FLAGS]; }
def Set : Op<(outs Int:$d), (ins)> { let Uses = [FLAGS]; }

// EXPECTED
// out: $ snippets $FILE AddCarry
// out: opcode    strategy  path            instructions
// out: AddCarry  implicit  FLAGS -> FLAGS  AddCarry R0 R0 R2
// out:
// out: implicit  always serial: it reads an implicit register that it writes
// out: $ snippets $FILE AddCarry --all-paths
// out: opcode    strategy       path            instructions
// out: AddCarry  implicit       FLAGS -> FLAGS  AddCarry R0 R0 R2
// out: AddCarry  tied           $a -> $d        AddCarry R0 R0 R2
// out: AddCarry  same-register  $b -> $d        AddCarry R0 R0 R0
// out: AddCarry  pair           FLAGS -> $d     AddCarry R0 R0 R2; Test R0
// out: AddCarry  pair           $a -> FLAGS     AddCarry R0 R0 R2; Set R0
// out: AddCarry  pair           $b -> FLAGS     AddCarry R2 R2 R0; Set R0
// out:
// out: implicit       always serial: it reads an implicit register that it writes
// out: tied           always serial: an input is tied to an output
// out: same-register  an output and an input are given overlapping registers
// out: pair           a partner carries the result back to an input
// err: 1 snippet for 1 of 1 opcode
// err: 6 snippets for 1 of 1 opcode
