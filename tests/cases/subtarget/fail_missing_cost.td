// A model with costs needs one for each write.
// ARGS: -gen-subtarget
include "inputs/cores.td"

def Work : SchedWrite;
def A : Op<[Work]>;
let SchedModel = Big in {
  def Other : Takes<1>;
}

// EXPECTED
// err: Included from fail_missing_cost.td:3:
// err: inputs/cores.td:15:7: error: 'Work' needs a 'WriteRes' or a 'SchedAlias' in 'Big' [missing-cost]
// err:   def Big : SchedMachineModel;
// err:       ^
// err: fail_missing_cost.td:5:5: note: 'Work' is defined here
// err: def Work : SchedWrite;
// err:     ^
