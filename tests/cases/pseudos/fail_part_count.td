// A dag gives every part.
// ARGS: -gen-pseudo-lowering
include "../inputs/tiny.td"

def Load : Op<(outs Reg:$rd), (ins mem:$address)>;
def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load A0, (mem A0))>;

// EXPECTED
// err: fail_part_count.td:6:5: error: 'Bad' gives (mem A0) for '$address' of 'Load', which needs a value for each of 2 parts [result-sub-operand-count]
// err: def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load A0, (mem A0))>;
// err:     ^
// err: fail_part_count.td:6:11: note: the result was set here
// err: def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load A0, (mem A0))>;
// err:           ^
