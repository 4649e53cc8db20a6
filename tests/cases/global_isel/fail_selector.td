// A rule that cannot be written is an error, and not a reason to skip the pattern.
// ARGS: -gen-global-isel
include "inputs/selector.td"

def negated : SDNodeXForm<imm, [{ return negate(N); }]>;
def NoFunction : GISDNodeXFormEquiv<negated>;
def : Pat<(sub Word:$a, imm:$value), (MIXI $a, (negated imm:$value))>;

// The transform is of an operand, and the name is that of an instruction.
def doubled : SDNodeXForm<timm, [{ return twice(N); }]>;
def : GICustomOperandRenderer<"renderDoubled">, GISDNodeXFormEquiv<doubled>;
def : Pat<(i32 imm:$value), (MOVI (doubled imm:$value))>;

// An error is given once, and not for each order of the operands.
def : Pat<(add (shl Word:$a, imm:$value), Word:$b), (MIX (MIXI $a, (doubled imm:$value)), $b)>;

// EXPECTED
// err: fail_selector.td:15:1: error: in this pattern, 'imm:$value' in the source could be any of {i32, i64}; choose one with a cast, such as (i32 ...) [ambiguous-type]
// err: def : Pat<(add (shl Word:$a, imm:$value), Word:$b), (MIX (MIXI $a, (doubled imm:$value)), $b)>;
// err: ^
// err: inputs/selector.td:21:5: note: 'Word:$a' is i32, because 'Word' is i32
// err: def Word : RegisterClass<"Finch", [i32], 32, (add W0, W1, W2, W3, WZ)>;
// err:     ^
// err: llvm/Target/TargetSelectionDAG.td:105:5: note: 'imm:$value' is {i32, i64, v4i32}, because 'imm' needs its result to be an integer or a vector of integers (SDTCisInt)
// err: def SDTIntLeaf: SDTypeProfile<1, 0, [SDTCisInt<0>]>;         // for 'imm'.
// err:     ^
// err: llvm/Target/TargetSelectionDAG.td:118:5: note: '(shl Word:$a, imm:$value)' is i32, because 'shl' needs its result to have the type of operand 0 (SDTCisSameAs), and 'Word:$a' is i32
// err: def SDTIntShiftOp : SDTypeProfile<1, 2, [   // shl, sra, srl
// err:     ^
// err: llvm/Target/TargetSelectionDAG.td:118:5: note: 'imm:$value' is {i32, i64}, because 'shl' needs its result to have as many elements as operand 1 (SDTCisSameNumEltsAs), and '(shl Word:$a, imm:$value)' is i32
// err: def SDTIntShiftOp : SDTypeProfile<1, 2, [   // shl, sra, srl
// err:     ^
