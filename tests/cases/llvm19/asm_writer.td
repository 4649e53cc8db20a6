// getMnemonic takes a pointer.
// ARGS: -gen-asm-writer
// EXPECT: reference
include "inputs/loose_aliases.td"

// EXPECTED
