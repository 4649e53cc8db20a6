// ARGS: -gen-register-bank -I $ROOT/tests/cases/registers/inputs
// EXPECT: reference
include "releases.td"

def WordBank : RegisterBank<"Word", [Longs]>;

// EXPECTED
