// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
include "nested.td"

def Narrow : Whole<[d0, d1], [D0, D2]>;
def Narrows : Class<i64, (add Narrow)>;

// EXPECTED
// err: fail_register_info.td:4:5: error: the classes of 'Narrow' give it 64 bits, but its sub-registers fill 128 [parts-too-large]
// err: def Narrow : Whole<[d0, d1], [D0, D2]>;
// err:     ^
