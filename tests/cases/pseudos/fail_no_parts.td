// Only an operand with parts takes a dag.
// ARGS: -gen-pseudo-lowering
include "../inputs/tiny.td"

def Load : Op<(outs Reg:$rd), (ins mem:$address)>;
def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load (ops A0), mem:$from)>;

// EXPECTED
// err: fail_no_parts.td:6:5: error: 'Bad' gives (ops A0) for '$rd', whose type 'Reg' has no parts [result-no-sub-operands]
// err: def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load (ops A0), mem:$from)>;
// err:     ^
// err: fail_no_parts.td:6:11: note: the result was set here
// err: def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load (ops A0), mem:$from)>;
// err:           ^
