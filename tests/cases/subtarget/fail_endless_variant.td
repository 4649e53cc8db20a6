// A variant that selects the write that it stands for.
// ARGS: -gen-subtarget
// DIFFERS: the reference never stops.
include "inputs/cores.td"

def Work : SchedWrite;
def A : Op<[Work]>;
let SchedModel = Big in {
  def Again : SchedWriteVariant<[SchedVar<P, [Work]>]>;
  def : SchedAlias<Work, Again>;
}

// EXPECTED
// err: fail_endless_variant.td:6:5: error: on 'Big', 'Work' selects itself, or is nested over 64 deep [endless-variant]
// err: def Work : SchedWrite;
// err:     ^
