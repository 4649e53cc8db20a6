// ARGS: -gen-macro-fusion-pred
// DIFFERS: the reference writes code that does not compile.
// SHOW: SecondMI) {
include "../inputs/predicated.td"

def Empty : Second<"empty", CheckAll<[CheckAll<[]>, CheckAny<[]>, CheckOpcode<[]>,
                                      CheckImmOperand_s<2, "">]>>;

// EXPECTED
// out:     const MachineInstr *FirstMI, const MachineInstr &SecondMI) {
// out:   [[maybe_unused]] auto &MRI = SecondMI.getMF()->getRegInfo();
// out:   {
// out:     const MachineInstr *MI = &SecondMI;
// out:     if (!(
// out:         true
// out:         && false
// out:         && false
// out:         && MI->getOperand(2).getImm()))
// out:       return false;
// out:   }
// out:   return true;
// out: }
