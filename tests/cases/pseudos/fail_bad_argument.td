// A string is no operand.
// ARGS: -gen-pseudo-lowering
// DIFFERS: the reference has no case for a string.
include "../inputs/tiny.td"

def Load : Op<(outs Reg:$rd), (ins mem:$address)>;
def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load "a0", mem:$from)>;

// EXPECTED
// err: fail_bad_argument.td:7:5: error: 'Bad' gives "a0" for '$rd', which takes a register, a number or 'Type:$name' [result-bad-argument]
// err: def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load "a0", mem:$from)>;
// err:     ^
// err: fail_bad_argument.td:7:11: note: the result was set here
// err: def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load "a0", mem:$from)>;
// err:           ^
