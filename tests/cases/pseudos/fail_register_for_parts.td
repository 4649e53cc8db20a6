// ARGS: -gen-pseudo-lowering
// DIFFERS: the reference fills the second part from the pseudo's first operand.
include "../inputs/tiny.td"

def Load : Op<(outs), (ins mem:$address)>;
def Odd : Pseudo<(ins Reg:$rs), (Load A0)>;

// EXPECTED
// err: fail_register_for_parts.td:6:5: error: 'Odd' gives A0 for '$address' of 'Load', which needs a value for each of 2 parts [result-sub-operand-count]
// err: def Odd : Pseudo<(ins Reg:$rs), (Load A0)>;
// err:     ^
// err: fail_register_for_parts.td:6:11: note: the result was set here
// err: def Odd : Pseudo<(ins Reg:$rs), (Load A0)>;
// err:           ^
