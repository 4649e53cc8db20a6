// COMMAND: snippets $FILE ToFloat
include "inputs/chain.td"

def ToFloat : Op<(outs Float:$d), (ins Int:$a)>;
foreach i = 1...50 in def Back#i : Op<(outs Int:$d), (ins Float:$a)>;

// EXPECTED
// out: opcode   strategy  path      instructions
// out: ToFloat  pair      $a -> $d  ToFloat F3 R0; Back1 R0 F3
// out: ToFloat  pair      $a -> $d  ToFloat F3 R0; Back2 R0 F3
// out: ToFloat  pair      $a -> $d  ToFloat F3 R0; Back3 R0 F3
// out: ToFloat  pair      $a -> $d  ToFloat F3 R0; Back4 R0 F3
// out: ToFloat  pair      $a -> $d  ToFloat F3 R0; Back5 R0 F3
// out: ToFloat  pair      $a -> $d  ToFloat F3 R0; Back6 R0 F3
// out: ToFloat  pair      $a -> $d  ToFloat F3 R0; Back7 R0 F3
// out: ToFloat  pair      $a -> $d  ToFloat F3 R0; Back8 R0 F3
// out: ToFloat  pair      $a -> $d  ToFloat F3 R0; Back9 R0 F3
// out: ToFloat  pair      $a -> $d  ToFloat F3 R0; Back10 R0 F3
// out:
// out: pair      a partner carries the result back to an input
// err: 10 snippets for 1 of 1 opcode
