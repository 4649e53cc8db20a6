// A sequence adds up latencies. A variadic case is a list of operands.
// DIFFERS: for a case that selects [W1, W2], the reference takes `Thrice`, which repeats them.
// ARGS: -gen-subtarget
// SHOW: ToyWriteLatencyTable[] =
// SHOW: BigSchedClasses[] =
include "inputs/cores.td"

foreach name = ["A", "B", "C", "D"] in def name : Plain;

let SchedModel = Big in {
  def Unit : ProcResource<1>;
  def W1 : Takes<1, [Unit]>;
  def W2 : Takes<10, [Unit]>;
  def Thrice : WriteSequence<[W1, W2], 3>;
  def Pair : Either<P, [W1, W2], [W2, W1]>;
  def Many : Either<Q, [W1, Thrice], [W2]> { let Variadic = true; }
  def : InstRW<[Thrice], (instrs A)>;
  def : InstRW<[Pair], (instrs B)>;
  def : InstRW<[Many], (instrs C)>;
  def : InstRW<[WriteSequence<[W2, WriteSequence<[W1], 0>, Many]>], (instrs D)>;
}

// EXPECTED
// out: extern const llvm::MCWriteLatencyEntry ToyWriteLatencyTable[] = {
// out:   {0, 0}, // 0
// out:   {33, 0}, // 1
// out:   {11, 0}, // 2
// out:   {1, 0}, // 3
// out:   {33, 0}, // 4
// out:   {10, 0}, // 5
// out:   {11, 0}, // 6
// out:   {43, 0}, // 7
// out:   {20, 0} // 8
// out: };
// out: static const llvm::MCSchedClassDesc BigSchedClasses[] = {
// out:   {DBGFIELD(1) 8191, false, false, false, 0, 0, 0, 0, 0, 0}, // 0 InvalidSchedClass
// out:   {DBGFIELD(19) 6, false, false, false, 1, 1, 1, 1, 0, 0}, // 1 A
// out:   {DBGFIELD(21) 8190, false, false, false, 0, 0, 0, 0, 0, 0}, // 2 B
// out:   {DBGFIELD(23) 8190, false, false, false, 0, 0, 0, 0, 0, 0}, // 3 C
// out:   {DBGFIELD(25) 8190, false, false, false, 0, 0, 0, 0, 0, 0}, // 4 D
// out:   {DBGFIELD(27) 2, false, false, false, 2, 1, 2, 1, 0, 0}, // 5 (W1_W2)
// out:   {DBGFIELD(35) 2, false, false, false, 2, 1, 2, 1, 0, 0}, // 6 (W2_W1)
// out:   {DBGFIELD(43) 7, false, false, false, 3, 1, 3, 2, 0, 0}, // 7 W1_(W1_W2_W1_W2_W1_W2)
// out:   {DBGFIELD(66) 1, false, false, false, 4, 1, 5, 1, 0, 0}, // 8 W2
// out:   {DBGFIELD(69) 9, false, false, false, 5, 1, 6, 2, 0, 0}, // 9 (W2_W1)_(W2_W1_W2_W1_W2_W1_W2)
// out:   {DBGFIELD(100) 2, false, false, false, 2, 1, 8, 1, 0, 0}, // 10 (W2_W2)
// out: };
