// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
include "nested.td"

def Stray;
def Bad : Class<i32, (add S0, Stray)>;

// EXPECTED
// err: fail_not_a_register.td:4:5: error: 'Stray' is not a register [not-a-register]
// err: def Stray;
// err:     ^
// err: fail_not_a_register.td:5:5: note: 'Bad' uses it as one
// err: def Bad : Class<i32, (add S0, Stray)>;
// err:     ^
