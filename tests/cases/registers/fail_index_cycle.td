// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
// DIFFERS: llvm-tblgen overflows its stack.
include "nested.td"

def bad : Index<8> { let CoveringSubRegIndices = [d0, !cast<SubRegIndex>("bad")]; }

// EXPECTED
// err: fail_index_cycle.td:5:5: error: the indices that make up 'bad' never come to an end [index-cycle]
// err: def bad : Index<8> { let CoveringSubRegIndices = [d0, !cast<SubRegIndex>("bad")]; }
// err:     ^
