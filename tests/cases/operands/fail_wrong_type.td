// A register is not a type.
// ARGS: -gen-emitter
include "../inputs/tiny.td"

def Bad : Byte<(outs), (ins A0:$rs)>;

// EXPECTED
// err: fail_wrong_type.td:5:5: error: 'A0' cannot be the type of an operand of 'Bad': it is neither a register class nor an 'Operand' [unknown-operand-type]
// err: def Bad : Byte<(outs), (ins A0:$rs)>;
// err:     ^
// err: fail_wrong_type.td:5:11: note: 'InOperandList' was set here
// err: def Bad : Byte<(outs), (ins A0:$rs)>;
// err:           ^
