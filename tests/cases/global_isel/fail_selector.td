// A rule that cannot be written is an error, and not a reason to skip the pattern.
// ARGS: -gen-global-isel
include "inputs/selector.td"

def negated : SDNodeXForm<imm, [{ return negate(N); }]>;
def NoFunction : GISDNodeXFormEquiv<negated>;
// The error is given once, and not for each order of the operands.
def : Pat<(add (sub Word:$a, imm:$value), Word:$b), (MIX (MIXI $a, (negated imm:$value)), $b)>;

// The transform is of an operand, and the name is that of an instruction.
def doubled : SDNodeXForm<timm, [{ return twice(N); }]>;
def : GICustomOperandRenderer<"renderDoubled">, GISDNodeXFormEquiv<doubled>;
def : Pat<(i32 imm:$value), (MOVI (doubled imm:$value))>;

// EXPECTED
// err: fail_selector.td:6:5: error: 'NoFunction' needs a field named 'RendererFn' [missing-field]
// err: def NoFunction : GISDNodeXFormEquiv<negated>;
// err:     ^
// err: fail_selector.td:13:1: error: the new MOVI uses '$value', which is not an operand of any instruction that the rule matches [unmatched-operand]
// err: def : Pat<(i32 imm:$value), (MOVI (doubled imm:$value))>;
// err: ^
