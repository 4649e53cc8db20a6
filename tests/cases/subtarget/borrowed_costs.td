// A variant of Small selects a write of Big, and so Small has that write's resource.
// ARGS: -gen-subtarget
// SHOW: SmallProcResources[] =
include "inputs/cores.td"

def A : Plain;
let SchedModel = Big in {
  def BigUnit : ProcResource<1>;
  def BigWrite : Takes<7, [BigUnit]>;
}
let SchedModel = Small in {
  def Borrower : Either<P, [BigWrite], [BigWrite]>;
  def : InstRW<[Borrower], (instrs A)>;
}

// EXPECTED
// out: static const llvm::MCProcResourceDesc SmallProcResources[] = {
// out:   {"InvalidUnit", 0, 0, 0, 0},
// out:   {"BigUnit", 1, 0, -1, nullptr}, // 1
// out: };
