// Every part gets a name, or none does.
// ARGS: -gen-emitter
include "../inputs/tiny.td"

def Bad : Byte<(outs), (ins (mem $rn):$address)>;

// EXPECTED
// err: fail_sub_operand_count.td:5:5: error: 'Bad' must name 2 parts of '$address', as 'mem' has, but names 1 [sub-operand-count]
// err: def Bad : Byte<(outs), (ins (mem $rn):$address)>;
// err:     ^
// err: fail_sub_operand_count.td:5:11: note: 'InOperandList' was set here
// err: def Bad : Byte<(outs), (ins (mem $rn):$address)>;
// err:           ^
