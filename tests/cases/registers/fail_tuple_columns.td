// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
include "nested.td"

def Bad : RegisterTuples<[s0, s1], [(add S0)]>;

// EXPECTED
// err: fail_tuple_columns.td:4:5: error: 'Bad' needs one index for each set of sub-registers, but has 2 for 1 [sub-register-count]
// err: def Bad : RegisterTuples<[s0, s1], [(add S0)]>;
// err:     ^
