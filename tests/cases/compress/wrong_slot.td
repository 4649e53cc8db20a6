// `$a` is repeated, and is not the short form's first operand.
// ARGS: -gen-compress-inst-emitter
// SHOW: bool uncompressInst(
include "../inputs/printed.td"

def Twice : Op<(outs Reg:$d), (ins Reg:$a), "twice $d, $a", 2>;
def : CompressPat<(Add Reg:$d, Reg:$a, Reg:$a), (Twice Reg:$d, Reg:$a)>;

// EXPECTED
// out: static bool uncompressInst(MCInst &OutInst, const MCInst &MI, const MCSubtargetInfo &STI) {
// out:   [[maybe_unused]] unsigned HwModeId = STI.getHwMode(MCSubtargetInfo::HwMode_RegInfo);
// out:   switch (MI.getOpcode()) {
// out:   default: return false;
// out:   case Ink::Twice: {
// out:     if (MI.getOperand(0).isReg() &&
// out:         InkMCRegisterClasses[Ink::RegRegClassID].contains(MI.getOperand(0).getReg()) &&
// out:         MI.getOperand(0).isReg() &&
// out:         InkMCRegisterClasses[Ink::RegRegClassID].contains(MI.getOperand(0).getReg()) &&
// out:         MI.getOperand(1).isReg() &&
// out:         InkMCRegisterClasses[Ink::RegRegClassID].contains(MI.getOperand(1).getReg())) {
// out:       // add{|l} {$d, $a, $b|$b, $a, $d}
// out:       OutInst.setOpcode(Ink::Add);
// out:       OutInst.addOperand(MI.getOperand(0));
// out:       OutInst.addOperand(MI.getOperand(0));
// out:       OutInst.addOperand(MI.getOperand(1));
// out:       OutInst.setLoc(MI.getLoc());
// out:       return true;
// out:     }
// out:     break;
// out:   }
// out:   }
// out:   return false;
// out: }
// err: wrong_slot.td:7:1: warning: this compression pattern will not uncompress rightly: '$a' is tied or repeated in the long form, so it is read from the first operand of the short form [compress-wrong-operand]
// err: def : CompressPat<(Add Reg:$d, Reg:$a, Reg:$a), (Twice Reg:$d, Reg:$a)>;
// err: ^
