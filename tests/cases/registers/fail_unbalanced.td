// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
// DIFFERS: llvm-tblgen never ends.
include "nested.td"

def Mixed : Class<f64, (add S0, D0)>;

// EXPECTED
// err: fail_unbalanced.td:5:5: error: the allocatable class 'Mixed' has both 'D0' and its part 'S0', which can never weigh the same [unbalanced-weights]
// err: def Mixed : Class<f64, (add S0, D0)>;
// err:     ^
