// A resource inside itself.
// ARGS: -gen-subtarget
// DIFFERS: the reference loops as soon as an instruction uses the resource.
include "inputs/cores.td"

let SchedModel = Big in {
  def Unit : ProcResource<1> { let Super = Unit; }
  def W : Takes<1, [Unit]>;
}

// EXPECTED
// err: fail_super_cycle.td:7:7: error: 'Unit' is its own 'Super' [bad-super]
// err:   def Unit : ProcResource<1> { let Super = Unit; }
// err:       ^
