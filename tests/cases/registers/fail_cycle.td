// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
include "nested.td"

def Bad : Whole<[s0], [!cast<Register>("Bad")]>;

// EXPECTED
// err: fail_cycle.td:4:5: error: 'Bad' is among its own sub-registers [register-cycle]
// err: def Bad : Whole<[s0], [!cast<Register>("Bad")]>;
// err:     ^
