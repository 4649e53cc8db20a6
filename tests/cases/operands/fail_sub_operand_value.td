// A part's type is not written again.
// ARGS: -gen-emitter
include "../inputs/tiny.td"

def Bad : Byte<(outs), (ins (mem Reg:$rn, $disp):$address)>;

// EXPECTED
// err: fail_sub_operand_value.td:5:5: error: part 0 of '$address' in 'Bad' must be only a name, without 'Reg': its type comes from 'mem' [sub-operand-value]
// err: def Bad : Byte<(outs), (ins (mem Reg:$rn, $disp):$address)>;
// err:     ^
// err: fail_sub_operand_value.td:5:11: note: 'InOperandList' was set here
// err: def Bad : Byte<(outs), (ins (mem Reg:$rn, $disp):$address)>;
// err:           ^
