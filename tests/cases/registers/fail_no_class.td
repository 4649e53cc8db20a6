// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
include "bank.td"

def R : Reg;

// EXPECTED
// err: fail_no_class.td:1:1: error: this action needs a record of class 'RegisterClass', and the description has none [no-register-class]
// err: // ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
// err: ^
