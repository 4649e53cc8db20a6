// The name must be one of the pseudo's.
// ARGS: -gen-pseudo-lowering
include "../inputs/tiny.td"

def Load : Op<(outs Reg:$rd), (ins mem:$address)>;
def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load Reg:$dst, mem:$from)>;

// EXPECTED
// err: fail_unknown_name.td:6:5: error: the result of 'Bad' uses '$dst', but the pseudo has no such operand; did you mean 'dest'? [result-unknown-operand]
// err: def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load Reg:$dst, mem:$from)>;
// err:     ^
// err: fail_unknown_name.td:6:11: note: the result was set here
// err: def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load Reg:$dst, mem:$from)>;
// err:           ^
