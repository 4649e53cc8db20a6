// One number for each resource.
// ARGS: -gen-subtarget
include "inputs/cores.td"

let SchedModel = Big in {
  def Unit : ProcResource<1>;
  def Slow : Takes<1, [Unit]> { let ReleaseAtCycles = [1, 2]; }
}
def A : Op<[Slow]>;

// EXPECTED
// err: fail_cycle_count.td:7:7: error: 'ReleaseAtCycles' needs one number for each resource, but has 2 for 1 [cycle-count]
// err:   def Slow : Takes<1, [Unit]> { let ReleaseAtCycles = [1, 2]; }
// err:       ^
// err: fail_cycle_count.td:7:37: note: it was set here
// err:   def Slow : Takes<1, [Unit]> { let ReleaseAtCycles = [1, 2]; }
// err:                                     ^
