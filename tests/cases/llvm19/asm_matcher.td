// Switches for classes and registers, and a case for the variant that has no name.
// ARGS: -gen-asm-matcher
// EXPECT: reference
include "inputs/loose_aliases.td"

// EXPECTED
