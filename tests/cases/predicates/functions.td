// A TIIPredicate is a member of the target's own class, and a free function for an MCInst.
// ARGS: -gen-instr-info
// SHOW: isCheap(
include "../inputs/predicated.td"

def IsCheap : TIIPredicate<"isCheap", MCOpcodeSwitchStatement<[
  MCOpcodeSwitchCase<[ADD, XOR], MCReturnStatement<CheckFunctionPredicate<"mcFast", "miFast">>>,
  MCOpcodeSwitchCase<[LOAD], MCOpcodeSwitchStatement<[], MCReturnStatement<
    CheckFunctionPredicateWithTII<"mcNear", "isNear", "Info">>>>],
  MCReturnStatement<CheckAny<[CheckPseudo<[PUSH]>, CheckNonPortable<"MI.isCopy()">,
                              Function<"isFree", FalsePred>]>>>>;

// EXPECTED
// out: static bool isCheap(const MachineInstr &MI);
// out: static bool isFree(const MachineInstr &MI);
// out: bool TinyInstrInfo::isCheap(const MachineInstr &MI) {
// out:   switch (MI.getOpcode()) {
// out:     case Tiny::ADD:
// out:     case Tiny::XOR:
// out:       return miFast(MI);
// out:     case Tiny::LOAD:
// out:       switch (MI.getOpcode()) {
// out:         default:
// out:           return Info->isNear(MI);
// out:       }
// out:     default:
// out:       return (
// out:           (MI.getOpcode() == Tiny::PUSH)
// out:           || (MI.isCopy())
// out:           || TinyInstrInfo::isFree(MI));
// out:   }
// out: }
// out: bool isCheap(const MCInst &MI);
// out: bool isFree(const MCInst &MI);
// out: void verifyInstructionPredicates(unsigned Opcode, const FeatureBitset &Features);
// out: bool isCheap(const MCInst &MI) {
// out:   switch (MI.getOpcode()) {
// out:     case Tiny::ADD:
// out:     case Tiny::XOR:
// out:       return mcFast(MI);
// out:     case Tiny::LOAD:
// out:       switch (MI.getOpcode()) {
// out:         default:
// out:           return mcNear(MI, MCII);
// out:       }
// out:     default:
// out:       return (
// out:           false
// out:           || false
// out:           || Tiny_MC::isFree(MI));
// out:   }
// out: }
