// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
include "nested.td"

def Bad : RegisterTuples<[s0, s1], [(add S1, S3), (add S2, S4)], ["first"]>;

// EXPECTED
// err: fail_tuple_names.td:4:5: error: 'RegAsmNames' ends before the tuple 'S3_S4' [tuple-name-missing]
// err: def Bad : RegisterTuples<[s0, s1], [(add S1, S3), (add S2, S4)], ["first"]>;
// err:     ^
