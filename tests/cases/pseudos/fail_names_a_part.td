// A result cannot use a named part.
// ARGS: -gen-pseudo-lowering
include "../inputs/tiny.td"

def Load : Op<(outs Reg:$rd), (ins mem:$address)>;
def Bad : Pseudo<(ins (mem $rn, $disp):$from), (Load Reg:$rn, mem:$from)>;

// EXPECTED
// err: fail_names_a_part.td:6:5: error: the result of 'Bad' may use '$from' only as a whole, not its part '$rn' [result-names-sub-operand]
// err: def Bad : Pseudo<(ins (mem $rn, $disp):$from), (Load Reg:$rn, mem:$from)>;
// err:     ^
// err: fail_names_a_part.td:6:11: note: the result was set here
// err: def Bad : Pseudo<(ins (mem $rn, $disp):$from), (Load Reg:$rn, mem:$from)>;
// err:           ^
