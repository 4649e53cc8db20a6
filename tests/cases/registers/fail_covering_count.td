// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
include "nested.td"

def bad : Index<8> { let CoveringSubRegIndices = [d0]; }

// EXPECTED
// err: fail_covering_count.td:4:5: error: 'bad' lists one covering index, where it needs two or none [covering-count]
// err: def bad : Index<8> { let CoveringSubRegIndices = [d0]; }
// err:     ^
