// Each pattern must match.
// ARGS: -gen-subtarget
include "inputs/cores.td"

def A : Plain;
let SchedModel = Big in {
  def : InstRW<[], (instregex "A$", "Nothing")>;
}

// EXPECTED
// err: fail_unmatched_pattern.td:7:3: error: no instruction's name starts with a match of "Nothing" [unmatched-instregex]
// err:   def : InstRW<[], (instregex "A$", "Nothing")>;
// err:   ^
