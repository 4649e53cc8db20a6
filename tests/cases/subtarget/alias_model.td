// The cost of a write comes through an alias by the model of what the alias stands for. So `Work`
// takes 3 cycles on Small, though the alias is Big's.
// ARGS: -gen-subtarget
// SHOW: ToyWriteLatencyTable[] =
// SHOW: SmallSchedClasses[] =
include "inputs/cores.td"

def Work : SchedWrite;
def A : Op<[Work]>;
let SchedModel = Small in def Slow : Takes<3>;
let SchedModel = Big in def : SchedAlias<Work, Slow>;

// EXPECTED
// out: extern const llvm::MCWriteLatencyEntry ToyWriteLatencyTable[] = {
// out:   {0, 0}, // 0
// out:   {3, 0} // 1
// out: };
// out: static const llvm::MCSchedClassDesc SmallSchedClasses[] = {
// out:   {DBGFIELD(1) 8191, false, false, false, 0, 0, 0, 0, 0, 0}, // 0 InvalidSchedClass
// out:   {DBGFIELD(19) 1, false, false, false, 0, 0, 1, 1, 0, 0}, // 1 Work
// out: };
