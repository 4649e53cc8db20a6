// One number cannot fill two parts.
// ARGS: -gen-pseudo-lowering
// DIFFERS: the reference asserts, or leaves the second part undefined.
include "../inputs/tiny.td"

def Load : Op<(outs Reg:$rd), (ins mem:$address)>;
def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load A0, 4)>;

// EXPECTED
// err: fail_number_for_parts.td:7:5: error: 'Bad' gives 4 for '$address' of 'Load', which needs a value for each of 2 parts [result-sub-operand-count]
// err: def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load A0, 4)>;
// err:     ^
// err: fail_number_for_parts.td:7:11: note: the result was set here
// err: def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load A0, 4)>;
// err:           ^
