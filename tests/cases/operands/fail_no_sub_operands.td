// Only a type with MIOperandInfo has parts.
// ARGS: -gen-emitter
include "../inputs/tiny.td"

def Bad : Byte<(outs), (ins (Reg $rn):$address)>;

// EXPECTED
// err: fail_no_sub_operands.td:5:5: error: 'Bad' names parts of '$address', but its type 'Reg' has none [no-sub-operands]
// err: def Bad : Byte<(outs), (ins (Reg $rn):$address)>;
// err:     ^
// err: fail_no_sub_operands.td:5:11: note: 'InOperandList' was set here
// err: def Bad : Byte<(outs), (ins (Reg $rn):$address)>;
// err:           ^
