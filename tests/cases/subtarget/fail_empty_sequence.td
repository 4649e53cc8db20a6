// An operand needs at least one write.
// ARGS: -gen-subtarget
// DIFFERS: the reference takes the last of no writes.
include "inputs/cores.td"

let SchedModel = Big in def W : Takes<1>;
def Never : WriteSequence<[W], 0>;
def A : Op<[Never]>;

// EXPECTED
// err: fail_empty_sequence.td:7:5: error: on 'Big', 'Never' comes to no write at all [sequence-length]
// err: def Never : WriteSequence<[W], 0>;
// err:     ^
