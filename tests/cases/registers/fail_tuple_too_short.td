// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
include "nested.td"

def Bad : RegisterTuples<[s0], [(add S0)]>;

// EXPECTED
// err: fail_tuple_too_short.td:4:5: error: a tuple has at least two parts, but those of 'Bad' have 1 [tuple-too-short]
// err: def Bad : RegisterTuples<[s0], [(add S0)]>;
// err:     ^
