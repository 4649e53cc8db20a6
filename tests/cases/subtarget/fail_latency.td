// ARGS: -gen-subtarget
// DIFFERS: the reference writes 4464.
include "inputs/cores.td"

let SchedModel = Big in def Slow : Takes<70000>;
def A : Op<[Slow]>;

// EXPECTED
// err: fail_latency.td:5:29: error: the latency of 'Slow' is 70000, but LLVM's MCWriteLatencyEntry::Cycles holds only -32768 to 32767 [does-not-fit]
// err: let SchedModel = Big in def Slow : Takes<70000>;
// err:                             ^
