// The alias is Big's, so `Work` takes 3 cycles there and 5 on Small.
// DIFFERS: the reference goes by the model of what the alias stands for.
// ARGS: -gen-subtarget
// SHOW: ToyWriteLatencyTable[] =
// SHOW: BigSchedClasses[] =
// SHOW: SmallSchedClasses[] =
include "inputs/cores.td"

def Work : SchedWrite;
def A : Op<[Work]>;
let SchedModel = Small in def Slow : Takes<3>;
let SchedModel = Small, Latency = 5 in def : WriteRes<Work, []>;
let SchedModel = Big in {
  def : SchedAlias<Work, Slow>;
  def Other : Takes<1>;
}
def B : Plain;
let SchedModel = Big in def : InstRW<[Other], (instrs B)>;

// EXPECTED
// out: extern const llvm::MCWriteLatencyEntry ToyWriteLatencyTable[] = {
// out:   {0, 0}, // 0
// out:   {3, 0}, // 1
// out:   {1, 0}, // 2
// out:   {5, 0} // 3
// out: };
// out: static const llvm::MCSchedClassDesc BigSchedClasses[] = {
// out:   {DBGFIELD(1) 8191, false, false, false, 0, 0, 0, 0, 0, 0}, // 0 InvalidSchedClass
// out:   {DBGFIELD(19) 1, false, false, false, 0, 0, 1, 1, 0, 0}, // 1 Work
// out:   {DBGFIELD(24) 1, false, false, false, 0, 0, 2, 1, 0, 0}, // 2 B
// out: };
// out: static const llvm::MCSchedClassDesc SmallSchedClasses[] = {
// out:   {DBGFIELD(1) 8191, false, false, false, 0, 0, 0, 0, 0, 0}, // 0 InvalidSchedClass
// out:   {DBGFIELD(19) 1, false, false, false, 0, 0, 3, 1, 0, 0}, // 1 Work
// out:   {DBGFIELD(24) 8191, false, false, false, 0, 0, 0, 0, 0, 0}, // 2 B
// out: };
