// An operand needs a type.
// ARGS: -gen-emitter
include "../inputs/tiny.td"

def Bad : Byte<(outs), (ins 3:$rs)>;

// EXPECTED
// err: fail_no_type.td:5:5: error: operand 0 of 'Bad' needs a type, but is 3 [not-an-operand]
// err: def Bad : Byte<(outs), (ins 3:$rs)>;
// err:     ^
// err: fail_no_type.td:5:11: note: 'InOperandList' was set here
// err: def Bad : Byte<(outs), (ins 3:$rs)>;
// err:           ^
