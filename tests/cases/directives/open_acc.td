// ARGS: -gen-directive-impl -DAS_OPENACC
// EXPECT: reference
// A language of this name has sets for Clang too.
include "inputs/words.td"

// EXPECTED
