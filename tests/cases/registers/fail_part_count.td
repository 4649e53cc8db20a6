// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
include "nested.td"

def Bad : Whole<[s0], [S0, S1]>;

// EXPECTED
// err: fail_part_count.td:4:5: error: 'Bad' needs one index for each sub-register, but has 1 for 2 [sub-register-count]
// err: def Bad : Whole<[s0], [S0, S1]>;
// err:     ^
