// Groups that overlap need a group around them.
// ARGS: -gen-subtarget
include "inputs/cores.td"

let SchedModel = Big in {
  foreach i = 0...2 in def U#i : ProcResource<1>;
  def Low : ProcResGroup<[U0, U1]>;
  def High : ProcResGroup<[U1, U2]>;
  def W : Takes<1>;
}

// EXPECTED
// err: fail_overlapping_groups.td:8:7: error: 'High' and 'Low' share a resource, so some group must have all of theirs [overlapping-groups]
// err:   def High : ProcResGroup<[U1, U2]>;
// err:       ^
// err: fail_overlapping_groups.td:7:7: note: 'Low' is defined here
// err:   def Low : ProcResGroup<[U0, U1]>;
// err:       ^
