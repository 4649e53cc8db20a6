// ARGS: -gen-global-isel-combiner -combiners=Combiner
// EXPECT: reference
include "inputs/fragments.td"

// EXPECTED
