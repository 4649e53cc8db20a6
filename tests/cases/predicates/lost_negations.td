// Each negation that the code does not honour gets one warning, and no other does.
// ARGS: -gen-subtarget
// SHOW: ::resolveSchedClass(
include "../inputs/predicated.td"

def Fast : CheckFunctionPredicate<"mcFast", "miFast">;
def Lost : CheckNot<CheckAll<[Fast]>>;
def Twice : CheckNot<CheckNot<Fast>>;
def Enclosed : CheckNot<CheckAll<[Fast, TruePred]>>;
def Misplaced : NotSchedPred<MCSchedPredicate<CheckImmOperand<2, 5>>>;
def Harmless : NotSchedPred<MCSchedPredicate<CheckZeroOperand<2>>>;

let SchedModel = Core in {
  def Cheap : SchedWriteRes<[]>;
  def Choice : SchedWriteVariant<[
    SchedVar<MCSchedPredicate<CheckAny<[Lost, Lost, Twice, Enclosed]>>, [Cheap]>,
    SchedVar<Misplaced, [Cheap]>,
    SchedVar<Harmless, [Cheap]>]>;
  def : InstRW<[Choice], (instrs ADDI)>;
}

// EXPECTED
// out: unsigned TinyGenSubtargetInfo::resolveSchedClass(unsigned SchedClass, const MachineInstr *MI, const TargetSchedModel *SchedModel) const {
// out:   switch (SchedClass) {
// out:     case 1: // ADDI
// out:       if (SchedModel->getProcessorID() == 1) { // Core
// out:         if ((
// out:             miFast(*MI)
// out:             || miFast(*MI)
// out:             || miFast(*MI)
// out:             || !(
// out:                 miFast(*MI)
// out:                 && true)))
// out:           return 2; // Cheap
// out:         if (!MI->getOperand(2).getImm() == 5)
// out:           return 2; // Cheap
// out:         if (!MI->getOperand(2).getImm() == 0)
// out:           return 2; // Cheap
// out:       }
// out:       break;
// out:   };
// out:   report_fatal_error("Expected a variant SchedClass");
// out: }
// err: lost_negations.td:7:5: warning: this negates a test in the target's own C++, but the generated code leaves the negation out, as llvm-tblgen does [lost-negation]
// err: def Lost : CheckNot<CheckAll<[Fast]>>;
// err:     ^
// err: lost_negations.td:6:5: note: wrap this test in a 'TIIPredicate', or in a 'CheckAll' with 'TruePred'
// err: def Fast : CheckFunctionPredicate<"mcFast", "miFast">;
// err:     ^
// err: lost_negations.td:10:5: warning: this negates a comparison, but the generated code negates only its left side, as llvm-tblgen does [lost-negation]
// err: def Misplaced : NotSchedPred<MCSchedPredicate<CheckImmOperand<2, 5>>>;
// err:     ^
// err: lost_negations.td:10:47: note: negate this with 'CheckNot' instead
// err: def Misplaced : NotSchedPred<MCSchedPredicate<CheckImmOperand<2, 5>>>;
// err:                                               ^
