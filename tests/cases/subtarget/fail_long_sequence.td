// A sequence that would not fit in memory.
// ARGS: -gen-subtarget
// DIFFERS: the reference runs out of memory.
include "inputs/cores.td"

let SchedModel = Big in {
  def W : Takes<1>;
}
def Long : WriteSequence<[W], 2000000000>;
def A : Op<[Long]>;

// EXPECTED
// err: fail_long_sequence.td:9:5: error: 'Long' must come to between 1 and 4096 writes [sequence-length]
// err: def Long : WriteSequence<[W], 2000000000>;
// err:     ^
