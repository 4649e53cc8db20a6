// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
include "nested.td"

def Bad : Whole<[s0, s0], [S0, S1]>;

// EXPECTED
// err: fail_repeated_index.td:4:5: error: 'Bad' has two sub-registers at the index 's0' [repeated-index]
// err: def Bad : Whole<[s0, s0], [S0, S1]>;
// err:     ^
