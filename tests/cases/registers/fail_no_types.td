// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
include "nested.td"

def Bad : RegisterClass<"Bank", [], 32, (add S0)>;

// EXPECTED
// err: fail_no_types.td:4:5: error: 'Bad' needs at least one value type [no-value-types]
// err: def Bad : RegisterClass<"Bank", [], 32, (add S0)>;
// err:     ^
