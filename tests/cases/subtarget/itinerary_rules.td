// An ItinRW serves classes without writes, and its reads follow the class's own.
// ARGS: -gen-subtarget
// SHOW: ToyReadAdvanceTable[] =
// SHOW: BigSchedClasses[] =
include "inputs/cores.td"

def Alu : InstrItinClass;
let SchedModel = Big in {
  def W1 : Takes<1>;
  def W2 : Takes<2>;
  def Own : SchedReadAdvance<1>;
  def Added : SchedReadAdvance<2>;
  def : ItinRW<[W1, Added], [Alu]>;
}
let Itinerary = Alu in {
  def A : Plain;
  def B : Op<[Own]>;
  def C : Op<[W2]>;
}

// EXPECTED
// out: extern const llvm::MCReadAdvanceEntry ToyReadAdvanceTable[] = {
// out:   {0, 0, 0}, // 0
// out:   {0, 0, 2}, // 1
// out:   {0, 0, 1}, // 2
// out:   {1, 0, 2} // 3
// out: };
// out: static const llvm::MCSchedClassDesc BigSchedClasses[] = {
// out:   {DBGFIELD(1) 8191, false, false, false, 0, 0, 0, 0, 0, 0}, // 0 InvalidSchedClass
// out:   {DBGFIELD(19) 1, false, false, false, 0, 0, 1, 1, 1, 1}, // 1 Alu
// out:   {DBGFIELD(23) 1, false, false, false, 0, 0, 1, 1, 2, 2}, // 2 Alu_Own
// out:   {DBGFIELD(31) 1, false, false, false, 0, 0, 2, 1, 0, 0}, // 3 Alu_W2
// out: };
