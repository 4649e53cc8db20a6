// Processors with the same answer share a test, and opcodes with the same answers share a case.
// ARGS: -gen-subtarget
// SHOW: ::isZeroIdiom(
// SHOW: ::isSlow(
include "../inputs/predicated.td"

def Big : Model;
def : ProcessorModel<"big", Big, []>;

defvar same = CheckSameRegOperand<1, 2>;
def IsSlow : STIPredicateDecl<"isSlow", CheckOpcode<[PUSH]>, false, false>;

let SchedModel = Core in {
  def : IsZeroIdiomFunction<[DepBreakingClass<[ADD, XOR], same>,
                             DepBreakingClass<[ADDI], FalsePred>]>;
  def : IsDepBreakingFunction<[DepBreakingClass<[LOAD], TruePred>]>;
  def : STIPredicate<IsSlow, [InstructionEquivalenceClass<[LOAD], TruePred>]>;
}
let SchedModel = Big in
  def : IsZeroIdiomFunction<[DepBreakingClass<[XOR, ADD], same>,
                             DepBreakingClass<[ADDI], CheckZeroOperand<2>>]>;

// EXPECTED
// out: bool TinyGenSubtargetInfo::isZeroIdiom(const MachineInstr *MI, APInt &Mask) const {
// out:   unsigned ProcessorID = getSchedModel().getProcessorID();
// out:   switch (MI->getOpcode()) {
// out:     default: break;
// out:     case Tiny::ADD:
// out:     case Tiny::XOR:
// out:       if (ProcessorID == 1 || ProcessorID == 2) {
// out:         Mask.clearAllBits();
// out:         return MI->getOperand(1).getReg() == MI->getOperand(2).getReg();
// out:       }
// out:       break;
// out:     case Tiny::ADDI:
// out:       if (ProcessorID == 2) {
// out:         Mask.clearAllBits();
// out:         return false;
// out:       }
// out:       if (ProcessorID == 1) {
// out:         Mask.clearAllBits();
// out:         return MI->getOperand(2).getImm() == 0;
// out:       }
// out:       break;
// out:   }
// out:   return false;
// out: }
// out: bool TinyGenSubtargetInfo::isSlow(const MachineInstr *MI) const {
// out:   unsigned ProcessorID = getSchedModel().getProcessorID();
// out:   switch (MI->getOpcode()) {
// out:     default: break;
// out:     case Tiny::LOAD:
// out:       if (ProcessorID == 2) {
// out:         return true;
// out:       }
// out:       break;
// out:   }
// out:   return (MI->getOpcode() == Tiny::PUSH);
// out: }
// out: bool TinyMCInstrAnalysis::isZeroIdiom(const MCInst &MI, APInt &Mask, unsigned ProcessorID) const {
// out:   switch (MI.getOpcode()) {
// out:     default: break;
// out:     case Tiny::ADD:
// out:     case Tiny::XOR:
// out:       if (ProcessorID == 1 || ProcessorID == 2) {
// out:         Mask.clearAllBits();
// out:         return MI.getOperand(1).getReg() == MI.getOperand(2).getReg();
// out:       }
// out:       break;
// out:     case Tiny::ADDI:
// out:       if (ProcessorID == 2) {
// out:         Mask.clearAllBits();
// out:         return false;
// out:       }
// out:       if (ProcessorID == 1) {
// out:         Mask.clearAllBits();
// out:         return MI.getOperand(2).getImm() == 0;
// out:       }
// out:       break;
// out:   }
// out:   return false;
// out: }
