// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
include "nested.td"

def bad : Index<8> { let ComposedOf = [d0]; }

// EXPECTED
// err: fail_composition_count.td:4:5: error: 'ComposedOf' takes two indices, but 'bad' gives it 1 [composition-count]
// err: def bad : Index<8> { let ComposedOf = [d0]; }
// err:     ^
