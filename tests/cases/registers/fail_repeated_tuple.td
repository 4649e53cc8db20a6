// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
include "nested.td"

def First : RegisterTuples<[s0, s1], [(add S1), (add S2)]>;
def Second : RegisterTuples<[s0, s1], [(add S1), (add S2)]>;

// EXPECTED
// err: fail_repeated_tuple.td:5:5: error: the tuple 'S1_S2' is made a second time [repeated-tuple]
// err: def Second : RegisterTuples<[s0, s1], [(add S1), (add S2)]>;
// err:     ^
