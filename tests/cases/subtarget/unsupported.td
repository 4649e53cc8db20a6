// An unsupported write makes a class unknown (8191), unless another write follows it.
// ARGS: -gen-subtarget
// SHOW: BigSchedClasses[] =
include "inputs/cores.td"

def Missing : SchedWrite;
def Present : SchedWrite;
def A : Op<[Missing]>;
def B : Op<[Missing, Present]>;
def C : Op<[Present, Missing]>;

let SchedModel = Big in {
  def : WriteRes<Missing, []> { let Unsupported = true; }
  def : WriteRes<Present, []> { let NumMicroOps = 3; }
}

// EXPECTED
// out: static const llvm::MCSchedClassDesc BigSchedClasses[] = {
// out:   {DBGFIELD(1) 8191, false, false, false, 0, 0, 0, 0, 0, 0}, // 0 InvalidSchedClass
// out:   {DBGFIELD(19) 8191, false, false, false, 0, 0, 0, 0, 0, 0}, // 1 Missing
// out:   {DBGFIELD(27) 2, false, false, false, 0, 0, 1, 2, 0, 0}, // 2 Missing_Present
// out:   {DBGFIELD(43) 8191, false, false, false, 0, 0, 0, 0, 0, 0}, // 3 Present_Missing
// out: };
