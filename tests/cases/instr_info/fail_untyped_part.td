// Each part of an operand needs a type.
// ARGS: -gen-instr-info
// DIFFERS: the reference crashes.
include "inputs/base.td"

def vague : Operand<i32> { let MIOperandInfo = (ops Reg, 4); }
def Load : Op<(outs), (ins vague:$from)>;

// EXPECTED
// err: fail_untyped_part.td:7:5: error: a part of operand '$from' of 'Load' has no type [untyped-sub-operand]
// err: def Load : Op<(outs), (ins vague:$from)>;
// err:     ^
// err: fail_untyped_part.td:6:5: note: 'vague' lists the parts
// err: def vague : Operand<i32> { let MIOperandInfo = (ops Reg, 4); }
// err:     ^
