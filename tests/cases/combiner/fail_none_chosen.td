// ARGS: -gen-global-isel-combiner
include "inputs/fragments.td"

// EXPECTED
// err: fail_none_chosen.td:1:1: error: choose what to generate with -combiners=NAME; the description has Combiner [unknown-combiner]
// err: // ARGS: -gen-global-isel-combiner
// err: ^
