// Strategy 3: both directions are closed, the simplest partner comes first, and none of those whose
// names start with Bad is offered.
// COMMAND: snippets $FILE ToFloat Compare Early
include "inputs/chain.td"

def ToFloat : Op<(outs Float:$d), (ins Int:$a)>;
def A_Tied : Op<(outs Int:$d), (ins Int:$old, Float:$a)> { let Constraints = "$old = $d"; }
def B_TwoInputs : Op<(outs Int:$d), (ins Float:$a, Float:$b)>;
def C_Plain : Op<(outs Int:$d), (ins Float:$a)>;
def D_Partial : Op<(outs Half:$d), (ins Float:$a)>;

class Back : Op<(outs Int:$d), (ins Float:$a)>;
def BadPseudo : Back { let isPseudo = true; }
def BadBranch : Back { let isBranch = true; }
def BadIndirect : Back { let isIndirectBranch = true; }
def BadCall : Back { let isCall = true; }
def BadReturn : Back { let isReturn = true; }
def BadInserted : Back { let usesCustomInserter = true; }
def BadLoad : Op<(outs Int:$d), (ins Float:$a, address:$at)> { let mayLoad = true; }

def Compare : Op<(outs), (ins Int:$a, Int:$b)> { let Defs = [FLAGS]; }
def Set : Op<(outs Half:$d), (ins)> { let Uses = [FLAGS]; }

// It cannot feed itself, and is not its own partner.
def Early : Op<(outs Float:$d), (ins Float:$a)> { let Constraints = "@earlyclobber $d"; }
def Negate : Op<(outs Float:$d), (ins Float:$a)>;

// EXPECTED
// out: opcode   strategy  path         instructions
// out: ToFloat  pair      $a -> $d     ToFloat F3 R0; C_Plain R0 F3
// out: ToFloat  pair      $a -> $d     ToFloat F3 R0; B_TwoInputs R0 F3 F1
// out: ToFloat  pair      $a -> $d     ToFloat F3 R0; A_Tied R0 R0 F3
// out: ToFloat  pair      $a -> $d     ToFloat F3 R0; D_Partial H0 F3
// out: Compare  pair      $a -> FLAGS  Compare R1 R0; Set H1
// out: Early    pair      $a -> $d     Early F0 F1; Negate F1 F0
// out:
// out: pair      a partner carries the result back to an input
// err: 6 snippets for 3 of 3 opcodes
