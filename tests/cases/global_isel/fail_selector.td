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
