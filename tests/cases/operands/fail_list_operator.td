// Inputs start with `ins`.
// ARGS: -gen-emitter
include "../inputs/tiny.td"

def Bad : Byte<(outs), (outs Reg:$rs)>;

// EXPECTED
// err: fail_list_operator.td:5:5: error: the InOperandList of 'Bad' must start with 'ins', not 'outs' [operand-list-operator]
// err: def Bad : Byte<(outs), (outs Reg:$rs)>;
// err:     ^
// err: fail_list_operator.td:5:11: note: 'InOperandList' was set here
// err: def Bad : Byte<(outs), (outs Reg:$rs)>;
// err:           ^
