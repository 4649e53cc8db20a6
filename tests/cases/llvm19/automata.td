// ARGS: -gen-automata
// EXPECT: reference
include "../codegen/automata.td"

// EXPECTED
