// ARGS: -gen-global-isel-combiner -combiners=Combiner,Other
include "inputs/fragments.td"

// EXPECTED
// err: fail_unknown.td:1:1: error: -combiners names 'Other', which is no record; the description has Combiner [unknown-combiner]
// err: // ARGS: -gen-global-isel-combiner -combiners=Combiner,Other
// err: ^
