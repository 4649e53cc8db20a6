// Where the reference's code does not say what the description does, ours says the same: a negation
// of the target's own C++ is lost, a number keeps 32 bits, and a mask's highest bit is its sign.
// ARGS: -gen-subtarget
// SHOW: ::isZeroIdiom(
include "../inputs/predicated.td"

defvar quirky = CheckAll<[
  CheckNot<CheckFunctionPredicate<"mcFast", "miFast">>,
  CheckNot<CheckFunctionPredicateWithTII<"mcNear", "isNear", "">>,
  CheckNot<CheckNonPortable<"MI->isCopy()">>,
  CheckNot<CheckPseudo<[PUSH]>>,
  CheckImmOperand<2, 0xffffffff>]>;

let SchedModel = Core in
  def : IsZeroIdiomFunction<[DepBreakingClass<[ADDI], quirky, [0, 2]>]>;

// EXPECTED
// out: bool TinyGenSubtargetInfo::isZeroIdiom(const MachineInstr *MI, APInt &Mask) const {
// out:   unsigned ProcessorID = getSchedModel().getProcessorID();
// out:   switch (MI->getOpcode()) {
// out:     default: break;
// out:     case Tiny::ADDI:
// out:       if (ProcessorID == 1) {
// out:         Mask = -3;
// out:         return (
// out:             miFast(*MI)
// out:             && TII->isNear(*MI)
// out:             && (MI->isCopy())
// out:             && (MI->getOpcode() != Tiny::PUSH)
// out:             && MI->getOperand(2).getImm() == -1);
// out:       }
// out:       break;
// out:   }
// out:   return false;
// out: }
// out: bool TinyMCInstrAnalysis::isZeroIdiom(const MCInst &MI, APInt &Mask, unsigned ProcessorID) const {
// out:   switch (MI.getOpcode()) {
// out:     default: break;
// out:     case Tiny::ADDI:
// out:       if (ProcessorID == 1) {
// out:         Mask = -3;
// out:         return (
// out:             mcFast(MI)
// out:             && mcNear(MI, MCII)
// out:             && false
// out:             && false
// out:             && MI.getOperand(2).getImm() == -1);
// out:       }
// out:       break;
// out:   }
// out:   return false;
// out: }
// err: quirks.td:8:3: warning: this negates a test in the target's own C++, but the generated code leaves the negation out, as llvm-tblgen does [lost-negation]
// err:   CheckNot<CheckFunctionPredicate<"mcFast", "miFast">>,
// err:   ^
// err: quirks.td:8:12: note: wrap this test in a 'TIIPredicate', or in a 'CheckAll' with 'TruePred'
// err:   CheckNot<CheckFunctionPredicate<"mcFast", "miFast">>,
// err:            ^
// err: quirks.td:9:3: warning: this negates a test in the target's own C++, but the generated code leaves the negation out, as llvm-tblgen does [lost-negation]
// err:   CheckNot<CheckFunctionPredicateWithTII<"mcNear", "isNear", "">>,
// err:   ^
// err: quirks.td:9:12: note: wrap this test in a 'TIIPredicate', or in a 'CheckAll' with 'TruePred'
// err:   CheckNot<CheckFunctionPredicateWithTII<"mcNear", "isNear", "">>,
// err:            ^
// err: quirks.td:10:3: warning: this negates a test in the target's own C++, but the generated code leaves the negation out, as llvm-tblgen does [lost-negation]
// err:   CheckNot<CheckNonPortable<"MI->isCopy()">>,
// err:   ^
// err: quirks.td:10:12: note: wrap this test in a 'TIIPredicate', or in a 'CheckAll' with 'TruePred'
// err:   CheckNot<CheckNonPortable<"MI->isCopy()">>,
// err:            ^
