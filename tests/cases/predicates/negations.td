// Each check, plain and negated.
// ARGS: -gen-macro-fusion-pred
// SHOW: SecondMI) {
include "../inputs/predicated.td"

let FunctionMapper = "scale" in {
  def MappedRegister : CheckRegOperand<1, A0>;
  def MappedRegisterIsSet : CheckRegOperandSimple<1>;
  def MappedBelow : CheckImmOperandLT<2, 8>;
  def MappedIsSet : CheckImmOperandSimple<2>;
}

defvar checks = [
  TruePred, FalsePred, CheckOpcode<[ADD]>, CheckOpcode<[ADD, XOR]>, CheckPseudo<[PUSH]>,
  CheckNumOperands<3>, CheckIsRegOperand<0>, CheckIsVRegOperand<0>, CheckIsImmOperand<2>,
  CheckInvalidRegOperand<1>, CheckSameRegOperand<0, 1>, CheckRegOperandSimple<1>,
  CheckImmOperand<2, -5>, CheckImmOperand_s<2, "Limit">, CheckImmOperandGT<2, 7>,
  MappedRegister, MappedRegisterIsSet, MappedBelow, MappedIsSet,
  CheckAny<[CheckZeroOperand<2>]>, Function<"isPlain", TruePred>];

def Negated : Second<"negated", CheckAll<!foreach(check, checks, CheckNot<check>)>>;
def Plain : Second<"plain", CheckAny<checks>>;

// EXPECTED
// out:     const MachineInstr *FirstMI, const MachineInstr &SecondMI) {
// out:   [[maybe_unused]] auto &MRI = SecondMI.getMF()->getRegInfo();
// out:   {
// out:     const MachineInstr *MI = &SecondMI;
// out:     if (!(
// out:         false
// out:         && true
// out:         && (MI->getOpcode() != Tiny::ADD)
// out:         && !llvm::is_contained({Tiny::ADD, Tiny::XOR}, MI->getOpcode())
// out:         && (MI->getOpcode() != Tiny::PUSH)
// out:         && MI->getNumOperands() != 3
// out:         && !MI->getOperand(0).isReg()
// out:         && !MI->getOperand(0).getReg().isVirtual()
// out:         && !MI->getOperand(2).isImm()
// out:         && MI->getOperand(1).getReg().isValid()
// out:         && MI->getOperand(0).getReg() != MI->getOperand(1).getReg()
// out:         && !MI->getOperand(1).getReg()
// out:         && MI->getOperand(2).getImm() != -5
// out:         && MI->getOperand(2).getImm() != Limit
// out:         && MI->getOperand(2).getImm() <= 7
// out:         && scale(MI->getOperand(1).getReg()) != Tiny::A0
// out:         && !scale(MI->getOperand(1).getReg())
// out:         && scale(MI->getOperand(2).getImm()) >= 8
// out:         && !scale(MI->getOperand(2).getImm())
// out:         && MI->getOperand(2).getImm() != 0
// out:         && !TinyInstrInfo::isPlain(*MI)))
// out:       return false;
// out:   }
// out:   return true;
// out: }
// out:     const MachineInstr *FirstMI, const MachineInstr &SecondMI) {
// out:   [[maybe_unused]] auto &MRI = SecondMI.getMF()->getRegInfo();
// out:   {
// out:     const MachineInstr *MI = &SecondMI;
// out:     if (!(
// out:         true
// out:         || false
// out:         || (MI->getOpcode() == Tiny::ADD)
// out:         || llvm::is_contained({Tiny::ADD, Tiny::XOR}, MI->getOpcode())
// out:         || (MI->getOpcode() == Tiny::PUSH)
// out:         || MI->getNumOperands() == 3
// out:         || MI->getOperand(0).isReg()
// out:         || MI->getOperand(0).getReg().isVirtual()
// out:         || MI->getOperand(2).isImm()
// out:         || !MI->getOperand(1).getReg().isValid()
// out:         || MI->getOperand(0).getReg() == MI->getOperand(1).getReg()
// out:         || MI->getOperand(1).getReg()
// out:         || MI->getOperand(2).getImm() == -5
// out:         || MI->getOperand(2).getImm() == Limit
// out:         || MI->getOperand(2).getImm() > 7
// out:         || scale(MI->getOperand(1).getReg()) == Tiny::A0
// out:         || scale(MI->getOperand(1).getReg())
// out:         || scale(MI->getOperand(2).getImm()) < 8
// out:         || scale(MI->getOperand(2).getImm())
// out:         || MI->getOperand(2).getImm() == 0
// out:         || TinyInstrInfo::isPlain(*MI)))
// out:       return false;
// out:   }
// out:   return true;
// out: }
