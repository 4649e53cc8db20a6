// B's two latencies are appended after A's one. C, with the same two, then finds them a place earlier.
// ARGS: -gen-subtarget
// SHOW: ToyWriteLatencyTable[] =
// SHOW: BigSchedClasses[] =
include "inputs/cores.td"

let SchedModel = Big in def W : Takes<5>;
def A : Op<[W]>;
def B : Op<[W, W]>;
def C : Op<[W, W]>;
let SchedModel = Small in def : InstRW<[], (instrs C)>;

// EXPECTED
// out: extern const llvm::MCWriteLatencyEntry ToyWriteLatencyTable[] = {
// out:   {0, 0}, // 0
// out:   {5, 0}, // 1
// out:   {5, 0}, // 2
// out:   {5, 0} // 3
// out: };
// out: static const llvm::MCSchedClassDesc BigSchedClasses[] = {
// out:   {DBGFIELD(1) 8191, false, false, false, 0, 0, 0, 0, 0, 0}, // 0 InvalidSchedClass
// out:   {DBGFIELD(19) 1, false, false, false, 0, 0, 1, 1, 0, 0}, // 1 W
// out:   {DBGFIELD(21) 2, false, false, false, 0, 0, 2, 2, 0, 0}, // 2 W_W
// out:   {DBGFIELD(25) 2, false, false, false, 0, 0, 1, 2, 0, 0}, // 3 C
// out: };
