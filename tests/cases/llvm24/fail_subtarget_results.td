// A class's number of results is a byte.
// ARGS: -gen-subtarget
// DIFFERS: the reference writes a static_assert that fails.
include "../subtarget/inputs/cores.td"

let SchedModel = Big in def Quick : Takes<1>;
def Fits : Op<!listsplat(Quick, 255)>;
def TooMany : Op<!listsplat(Quick, 256)>;

// EXPECTED
// err: Included from fail_subtarget_results.td:4:
// err: ../subtarget/inputs/cores.td:15:7: error: the length of a run of costs of 'Big' is 256, but LLVM's MCSchedClassDesc::NumWriteLatencyEntries holds only 0 to 255 [table-overflow]
// err:   def Big : SchedMachineModel;
// err:       ^
