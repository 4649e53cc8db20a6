// A type alone says too little.
// ARGS: -gen-pseudo-lowering
include "../inputs/tiny.td"

def Load : Op<(outs Reg:$rd), (ins mem:$address)>;
def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load Reg, mem:$from)>;

// EXPECTED
// err: fail_no_name.td:6:5: error: 'Reg' in the result of 'Bad' must say which operand it is, as in 'Reg:$name' [result-unnamed-operand]
// err: def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load Reg, mem:$from)>;
// err:     ^
// err: fail_no_name.td:6:11: note: the result was set here
// err: def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load Reg, mem:$from)>;
// err:           ^
