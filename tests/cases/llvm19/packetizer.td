// ARGS: -gen-dfa-packetizer
// EXPECT: reference
include "../codegen/inputs/two_pipes.td"

// EXPECTED
