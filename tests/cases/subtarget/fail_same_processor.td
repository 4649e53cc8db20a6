// Two processors with one name.
// ARGS: -gen-subtarget
include "inputs/cores.td"

def : ProcessorModel<"big", Small, []>;

// EXPECTED
// err: fail_same_processor.td:5:1: error: there is already a processor named "big" [duplicate-name]
// err: def : ProcessorModel<"big", Small, []>;
// err: ^
// err: inputs/cores.td:18:1: note: this one has the name
// err: def : ProcessorModel<"big", Big, []>;
// err: ^
