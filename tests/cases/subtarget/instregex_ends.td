// Every alternative must start a name, as TargetSchedule.td says, and [[:>:]] ends a word.
// DIFFERS: llvm-tblgen lets the B of "^A|B" come anywhere, and sees no word before a first [[:>:]].
// ARGS: -gen-subtarget
// SHOW: BigSchedClasses[] =
include "inputs/cores.td"

foreach name = ["Add", "Add.w", "Add_w", "Addi", "Neg", "Odd", "ZNeg"] in
  def name : Op<[]>;

let SchedModel = Big in {
  def One : Takes<1>;
  def : InstRW<[One], (instregex "^Odd|Neg")>;
  def : InstRW<[One], (instregex "Add[[:>:]]")>;
}

// EXPECTED
// out: static const llvm::MCSchedClassDesc BigSchedClasses[] = {
// out:   {DBGFIELD(1) 8191, false, false, false, 0, 0, 0, 0, 0, 0}, // 0 InvalidSchedClass
// out:   {DBGFIELD(19) 1, false, false, false, 0, 0, 1, 1, 0, 0}, // 1 Neg_Odd
// out:   {DBGFIELD(27) 1, false, false, false, 0, 0, 1, 1, 0, 0}, // 2 Add_Add.w
// out: };
