// MIOperandInfo starts with `ops`.
// ARGS: -gen-emitter
include "../inputs/tiny.td"

def pair : Operand<i32> { let MIOperandInfo = (ins Reg, Reg); }
def Bad : Byte<(outs), (ins pair:$both)>;

// EXPECTED
// err: fail_parts_operator.td:6:5: error: the MIOperandInfo of 'pair', which 'Bad' uses, must start with 'ops', not 'ins' [operand-parts-operator]
// err: def Bad : Byte<(outs), (ins pair:$both)>;
// err:     ^
// err: fail_parts_operator.td:5:31: note: 'MIOperandInfo' was set here
// err: def pair : Operand<i32> { let MIOperandInfo = (ins Reg, Reg); }
// err:                               ^
