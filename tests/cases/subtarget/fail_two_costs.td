// One write, two costs.
// ARGS: -gen-subtarget
include "inputs/cores.td"

def Work : SchedWrite;
let SchedModel = Big in {
  def : WriteRes<Work, []>;
  def : WriteRes<Work, []>;
}

// EXPECTED
// err: fail_two_costs.td:8:3: error: 'Work' already has a cost on 'Big' [two-costs]
// err:   def : WriteRes<Work, []>;
// err:   ^
// err: fail_two_costs.td:7:3: note: this one gives it
// err:   def : WriteRes<Work, []>;
// err:   ^
