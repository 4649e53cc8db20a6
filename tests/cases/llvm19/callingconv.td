// ARGS: -gen-callingconv
// EXPECT: reference
include "../codegen/inputs/two_conventions.td"

// EXPECTED
