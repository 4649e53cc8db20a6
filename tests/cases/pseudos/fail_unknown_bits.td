// An immediate must be known.
// ARGS: -gen-pseudo-lowering
// DIFFERS: the reference reads a value that is not there.
include "../inputs/tiny.td"

def Load : Op<(outs Reg:$rd), (ins mem:$address)>;
def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load A0, (mem A0, {1, ?}))>;

// EXPECTED
// err: fail_unknown_bits.td:7:5: error: 'Bad' gives { 1, ? } for '$address', but an immediate must be up to 64 known bits [result-unknown-bits]
// err: def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load A0, (mem A0, {1, ?}))>;
// err:     ^
// err: fail_unknown_bits.td:7:11: note: the result was set here
// err: def Bad : Pseudo<(ins Reg:$dest, mem:$from), (Load A0, (mem A0, {1, ?}))>;
// err:           ^
