// No one instruction leads from the flags to a float, so two partners close the chain.
// COMMAND: snippets $FILE CompareFloats
include "inputs/chain.td"

def CompareFloats : Op<(outs), (ins Float:$a, Float:$b)> { let Defs = [FLAGS]; }
def Set : Op<(outs Half:$d), (ins)> { let Uses = [FLAGS]; }
def ToFloat : Op<(outs Float:$d), (ins Int:$a)>;
def ToFloatSlowly : Op<(outs Float:$d), (ins Int:$a, Float:$b)>;

// EXPECTED
// out: opcode         strategy  path         instructions
// out: CompareFloats  triple    $a -> FLAGS  CompareFloats F2 F0; Set H0; ToFloat F2 R0
// out:
// out: triple    two partners carry the result back to an input
// err: 1 snippet for 1 of 1 opcode
