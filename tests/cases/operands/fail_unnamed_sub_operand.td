// A part needs a name.
// ARGS: -gen-emitter
include "../inputs/tiny.td"

def Bad : Byte<(outs), (ins (mem $rn, ?):$address)>;

// EXPECTED
// err: fail_unnamed_sub_operand.td:5:5: error: part 1 of '$address' in 'Bad' needs a name [unnamed-sub-operand]
// err: def Bad : Byte<(outs), (ins (mem $rn, ?):$address)>;
// err:     ^
// err: fail_unnamed_sub_operand.td:5:11: note: 'InOperandList' was set here
// err: def Bad : Byte<(outs), (ins (mem $rn, ?):$address)>;
// err:           ^
