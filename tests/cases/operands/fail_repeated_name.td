// Names are unique.
// ARGS: -gen-emitter
include "../inputs/tiny.td"

def Bad : Byte<(outs), (ins Reg:$rs, Reg:$rs)>;

// EXPECTED
// err: fail_repeated_name.td:5:5: error: 'Bad' has two operands named '$rs' [repeated-operand-name]
// err: def Bad : Byte<(outs), (ins Reg:$rs, Reg:$rs)>;
// err:     ^
// err: fail_repeated_name.td:5:11: note: 'InOperandList' was set here
// err: def Bad : Byte<(outs), (ins Reg:$rs, Reg:$rs)>;
// err:           ^
