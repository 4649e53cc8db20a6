// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
include "nested.td"

def s2 : ComposedSubRegIndex<d1, s0>;
def s3 : ComposedSubRegIndex<d1, s0>;

// EXPECTED
// err: fail_repeated_composition.td:5:5: error: 'd1' and then 's0' cannot be both 's2' and 's3' [repeated-composition]
// err: def s3 : ComposedSubRegIndex<d1, s0>;
// err:     ^
// err: fail_repeated_composition.td:4:5: note: 's2' is defined here
// err: def s2 : ComposedSubRegIndex<d1, s0>;
// err:     ^
