// A cost outside every model.
// ARGS: -gen-subtarget
include "inputs/cores.td"

def Work : SchedWrite;
def : WriteRes<Work, []>;

// EXPECTED
// err: fail_no_model.td:6:1: error: 'anonymous_14463' belongs to no model; put it inside 'let SchedModel = ... in' [no-model]
// err: def : WriteRes<Work, []>;
// err: ^
