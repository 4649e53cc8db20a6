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
def : Pat<(add (shl Word:$a, (i32 imm:$value)), Word:$b), (MIX (MIXI $a, (doubled imm:$value)), $b)>;

// EXPECTED
// err: fail_selector.td:6:5: error: 'NoFunction' needs a field named 'RendererFn' [missing-field]
// err: def NoFunction : GISDNodeXFormEquiv<negated>;
// err:     ^
// err: fail_selector.td:12:1: error: the new MOVI uses '$value', which is not an operand of any instruction that the rule matches [unmatched-operand]
// err: def : Pat<(i32 imm:$value), (MOVI (doubled imm:$value))>;
// err: ^
