// Paths that answer one predicate in two ways are dropped, nested variants are followed, and a
// default comes last. The MCInst resolver leaves out conditions written in C++.
// ARGS: -gen-subtarget
// SHOW: BigSchedClasses[] =
// SHOW: switch (SchedClass)
include "inputs/cores.td"

def Quick : SubtargetFeature<"quick", "IsQuick", "true", "">;
def : PredicateProlog<"const auto *Info = SchedModel->getInstrInfo();">;
def InCode : SchedPredicate<"Info->isOdd(*MI)">;
def Mixed : AllOfSchedPreds<[FeatureSchedPredicate<Quick>, NoneOfSchedPreds<[P, Q]>]>;
def General : SchedWrite;

let SchedModel = Big in {
  foreach i = 1...4 in def W#i : Takes<i>;
  def First : Either<P, [W1], [W2]>;
  def Second : Either<P, [W3], [W4]>;
  def Nested : Either<Q, [First], [W4]>;
  def Coded : Either<InCode, [W1], [Either<Mixed, [W2], [W3]>]>;
  def Defaults : SchedWriteVariant<[SchedVar<NoSchedPred, [W1]>, SchedVar<P, [W2]>]>;
  def Early : SchedReadAdvance<1>;
  def Late : SchedReadVariant<[SchedVar<Q, [Early]>, SchedVar<NoSchedPred, [NoReadAdvance]>]>;
  def : SchedAlias<General, Nested>;
}
let SchedModel = Small in def : WriteRes<General, []>;

foreach name = ["A", "C", "D", "E"] in def name : Plain;
def B : Op<[General]>;
let SchedModel = Big in {
  def : InstRW<[First, Second], (instrs A)>;
  def : InstRW<[Coded], (instrs C)>;
  def : InstRW<[Defaults], (instrs D)>;
  def : InstRW<[First, Late], (instrs E)>;
}

// EXPECTED
// out: static const llvm::MCSchedClassDesc BigSchedClasses[] = {
// out:   {DBGFIELD(1) 8191, false, false, false, 0, 0, 0, 0, 0, 0}, // 0 InvalidSchedClass
// out:   {DBGFIELD(19) 8190, false, false, false, 0, 0, 0, 0, 0, 0}, // 1 General
// out:   {DBGFIELD(27) 8190, false, false, false, 0, 0, 0, 0, 0, 0}, // 2 A
// out:   {DBGFIELD(29) 8190, false, false, false, 0, 0, 0, 0, 0, 0}, // 3 C
// out:   {DBGFIELD(31) 8190, false, false, false, 0, 0, 0, 0, 0, 0}, // 4 D
// out:   {DBGFIELD(33) 8190, false, false, false, 0, 0, 0, 0, 0, 0}, // 5 E
// out:   {DBGFIELD(35) 1, false, false, false, 0, 0, 1, 1, 0, 0}, // 6 W1
// out:   {DBGFIELD(38) 1, false, false, false, 0, 0, 2, 1, 0, 0}, // 7 W2
// out:   {DBGFIELD(41) 1, false, false, false, 0, 0, 3, 1, 0, 0}, // 8 W4
// out:   {DBGFIELD(44) 2, false, false, false, 0, 0, 4, 2, 0, 0}, // 9 W1_W3
// out:   {DBGFIELD(50) 2, false, false, false, 0, 0, 2, 2, 0, 0}, // 10 W2_W4
// out:   {DBGFIELD(56) 1, false, false, false, 0, 0, 5, 1, 0, 0}, // 11 W3
// out:   {DBGFIELD(59) 1, false, false, false, 0, 0, 1, 1, 1, 1}, // 12 W1_Early
// out:   {DBGFIELD(68) 1, false, false, false, 0, 0, 2, 1, 1, 1}, // 13 W2_Early
// out:   {DBGFIELD(77) 1, false, false, false, 0, 0, 1, 1, 0, 1}, // 14 W1_NoReadAdvance
// out:   {DBGFIELD(94) 1, false, false, false, 0, 0, 2, 1, 0, 1}, // 15 W2_NoReadAdvance
// out: };
// out:   switch (SchedClass) {
// out:     case 1: // General
// out:       if (CPUID == 1) { // Big
// out:         if (MI->getOperand(1).getImm() == 2
// out:             && MI->getOperand(0).getImm() == 1)
// out:           return 6; // W1
// out:         if (MI->getOperand(1).getImm() == 2)
// out:           return 7; // W2
// out:         return 8; // W4
// out:       }
// out:       break;
// out:     case 2: // A
// out:       if (CPUID == 1) { // Big
// out:         if (MI->getOperand(0).getImm() == 1)
// out:           return 9; // W1_W3
// out:         return 10; // W2_W4
// out:       }
// out:       break;
// out:     case 3: // C
// out:       if (CPUID == 1) { // Big
// out:         if (STI.hasFeature(Toy::Quick) && !(MI->getOperand(0).getImm() == 1 || MI->getOperand(1).getImm() == 2))
// out:           return 7; // W2
// out:         return 11; // W3
// out:       }
// out:       break;
// out:     case 4: // D
// out:       if (CPUID == 1) { // Big
// out:         if (MI->getOperand(0).getImm() == 1)
// out:           return 7; // W2
// out:         return 6; // W1
// out:       }
// out:       break;
// out:     case 5: // E
// out:       if (CPUID == 1) { // Big
// out:         if (MI->getOperand(0).getImm() == 1
// out:             && MI->getOperand(1).getImm() == 2)
// out:           return 12; // W1_Early
// out:         if (MI->getOperand(1).getImm() == 2)
// out:           return 13; // W2_Early
// out:         if (MI->getOperand(0).getImm() == 1)
// out:           return 14; // W1_NoReadAdvance
// out:         return 15; // W2_NoReadAdvance
// out:       }
// out:       break;
// out:   };
// out:   return 0; // No variant could be chosen.
// out: }
// out:   switch (SchedClass) {
// out:     case 1: // General
// out:       if (SchedModel->getProcessorID() == 1) { // Big
// out:         if (MI->getOperand(1).getImm() == 2
// out:             && MI->getOperand(0).getImm() == 1)
// out:           return 6; // W1
// out:         if (MI->getOperand(1).getImm() == 2)
// out:           return 7; // W2
// out:         return 8; // W4
// out:       }
// out:       break;
// out:     case 2: // A
// out:       if (SchedModel->getProcessorID() == 1) { // Big
// out:         if (MI->getOperand(0).getImm() == 1)
// out:           return 9; // W1_W3
// out:         return 10; // W2_W4
// out:       }
// out:       break;
// out:     case 3: // C
// out:       if (SchedModel->getProcessorID() == 1) { // Big
// out:         if (Info->isOdd(*MI))
// out:           return 6; // W1
// out:         if (this->hasFeature(Toy::Quick) && !(MI->getOperand(0).getImm() == 1 || MI->getOperand(1).getImm() == 2))
// out:           return 7; // W2
// out:         return 11; // W3
// out:       }
// out:       break;
// out:     case 4: // D
// out:       if (SchedModel->getProcessorID() == 1) { // Big
// out:         if (MI->getOperand(0).getImm() == 1)
// out:           return 7; // W2
// out:         return 6; // W1
// out:       }
// out:       break;
// out:     case 5: // E
// out:       if (SchedModel->getProcessorID() == 1) { // Big
// out:         if (MI->getOperand(0).getImm() == 1
// out:             && MI->getOperand(1).getImm() == 2)
// out:           return 12; // W1_Early
// out:         if (MI->getOperand(1).getImm() == 2)
// out:           return 13; // W2_Early
// out:         if (MI->getOperand(0).getImm() == 1)
// out:           return 14; // W1_NoReadAdvance
// out:         return 15; // W2_NoReadAdvance
// out:       }
// out:       break;
// out:   };
// out:   report_fatal_error("Expected a variant SchedClass");
// out: }
