// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
// EXPECT: reference
include "releases.td"

// EXPECTED
