// An operand needs a name.
// ARGS: -gen-emitter
include "../inputs/tiny.td"

def Bad : Byte<(outs), (ins Reg)>;

// EXPECTED
// err: fail_unnamed.td:5:5: error: operand 0 of 'Bad' needs a name, as in 'Reg:$name' [unnamed-operand]
// err: def Bad : Byte<(outs), (ins Reg)>;
// err:     ^
// err: fail_unnamed.td:5:11: note: 'InOperandList' was set here
// err: def Bad : Byte<(outs), (ins Reg)>;
// err:           ^
