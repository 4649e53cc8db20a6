// One instruction, two rules, one model.
// ARGS: -gen-subtarget
include "inputs/cores.td"

def A : Plain;
let SchedModel = Big in {
  def : InstRW<[], (instrs A)>;
  def : InstRW<[], (instregex "A$")>;
}

// EXPECTED
// err: fail_overlap.td:8:3: error: 'A' already has an 'InstRW' on 'Big' [overlapping-instrw]
// err:   def : InstRW<[], (instregex "A$")>;
// err:   ^
// err: fail_overlap.td:7:3: note: this one matches it too
// err:   def : InstRW<[], (instrs A)>;
// err:   ^
