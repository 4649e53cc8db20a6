// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
// DIFFERS: llvm-tblgen crashes.
// Wide contains Q0 and so Mid. But registers across parts are only sought in a covered register.
include "nested.td"

def q0 : Index<128>;
def Mid : Whole<[s0, s1], [S1, S2]>;
def Wide : Whole<[q0], [Q0]> { let CoveredBySubRegs = false; }

// EXPECTED
// err: fail_unnamed.td:8:5: error: 'Mid' lies within 'Wide', but no index leads to it [unnamed-sub-register]
// err: def Wide : Whole<[q0], [Q0]> { let CoveredBySubRegs = false; }
// err:     ^
