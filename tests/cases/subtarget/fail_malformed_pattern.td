// A pattern that is no regular expression.
// ARGS: -gen-subtarget
include "inputs/cores.td"

def A : Plain;
let SchedModel = Big in {
  def : InstRW<[], (instregex "A[0-9")>;
}

// EXPECTED
// err: fail_malformed_pattern.td:7:3: error: cannot match "A[0-9": a '[' has no ']' [bad-regex]
// err:   def : InstRW<[], (instregex "A[0-9")>;
// err:   ^
