// Parts and operands share one set of names.
// ARGS: -gen-emitter
include "../inputs/tiny.td"

def Bad : Byte<(outs), (ins Reg:$rn, (mem $rn, $disp):$address)>;

// EXPECTED
// err: fail_repeated_sub_operand.td:5:5: error: 'Bad' has two operands named '$rn' [repeated-operand-name]
// err: def Bad : Byte<(outs), (ins Reg:$rn, (mem $rn, $disp):$address)>;
// err:     ^
// err: fail_repeated_sub_operand.td:5:11: note: 'InOperandList' was set here
// err: def Bad : Byte<(outs), (ins Reg:$rn, (mem $rn, $disp):$address)>;
// err:           ^
