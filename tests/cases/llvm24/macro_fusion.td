// ARGS: -gen-macro-fusion-pred
// SHOW: STATISTIC
include "../inputs/tiny.td"

def Pair : Fusion<"pair", "HasPair", "", [SecondFusionPredicateWithMCInstPredicate<TruePred>]>;

// EXPECTED
// out: STATISTIC(NumPairPreRA, "Times Pair Triggered (pre-ra)");
// out: STATISTIC(NumPairPostRA, "Times Pair Triggered (post-ra)");
// out: bool isPair(const TargetInstrInfo &TII, const TargetSubtargetInfo &STI,
// out:     const MachineInstr *FirstMI, const MachineInstr &SecondMI) {
// out:   [[maybe_unused]] auto &MRI = SecondMI.getMF()->getRegInfo();
// out:   {
// out:     [[maybe_unused]] const MachineInstr *MI = &SecondMI;
// out:     if (false)
// out:       return false;
// out:   }
// out:   if (SecondMI.getMF()->getProperties().hasNoVRegs()) ++NumPairPostRA;
// out:   else ++NumPairPreRA;
// out:   return true;
// out: }
