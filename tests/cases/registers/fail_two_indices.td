// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
include "nested.td"

def Bad : Whole<[d0, s1], [D0, S0]>;

// EXPECTED
// err: fail_two_indices.td:4:5: error: 'Bad' contains 'S0' twice: as 's1' and as 's0' [two-indices]
// err: def Bad : Whole<[d0, s1], [D0, S0]>;
// err:     ^
