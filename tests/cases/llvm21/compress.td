// A value is held to the result's type, and to the pattern's if neither instruction has that.
// ARGS: -gen-compress-inst-emitter
// DIFFERS: the reference compresses JUMP with any large distance, although the pattern says small,
// and asks whether 1, not 9, is small.
// SHOW: bool compressInst(
include "../llvm19/inputs/short_forms.td"

def JUMP : Op<"jump $n", (outs), (ins large:$n)> { let Size = 4; }
def HOP : Op<"hop $n", (outs), (ins large:$n)> { let Size = 2; }
def : CompressPat<(JUMP small:$n), (HOP small:$n)>;
def : CompressPat<(ADD Low:$d, Low:$d, 9), (BUMP Low:$d, 9)>;

// EXPECTED
// out: static bool compressInst(MCInst &OutInst, const MCInst &MI, const MCSubtargetInfo &STI) {
// out:   switch (MI.getOpcode()) {
// out:   default: return false;
// out:   case Tiny::ADD: {
// out:     if ((MI.getOperand(1).isReg()) && (MI.getOperand(0).isReg()) &&
// out:         (MI.getOperand(1).getReg() == MI.getOperand(0).getReg()) &&
// out:         MI.getOperand(1).isReg() &&
// out:         TinyMCRegisterClasses[Tiny::LowRegClassID].contains(MI.getOperand(1).getReg()) &&
// out:         TinyValidateMCOperandForCompress(MI.getOperand(2), STI, 1)) {
// out:       // bump $d, $n
// out:       OutInst.setOpcode(Tiny::BUMP);
// out:       OutInst.addOperand(MI.getOperand(1));
// out:       OutInst.addOperand(MI.getOperand(1));
// out:       OutInst.addOperand(MI.getOperand(2));
// out:       OutInst.setLoc(MI.getLoc());
// out:       return true;
// out:     }
// out:     if ((MI.getOperand(1).isReg()) && (MI.getOperand(0).isReg()) &&
// out:         (MI.getOperand(1).getReg() == MI.getOperand(0).getReg()) &&
// out:         (MI.getOperand(2).isImm()) && (MI.getOperand(2).getImm() == 9) &&
// out:         MI.getOperand(1).isReg() &&
// out:         TinyMCRegisterClasses[Tiny::LowRegClassID].contains(MI.getOperand(1).getReg()) &&
// out:         TinyValidateMCOperandForCompress(MCOperand::createImm(9), STI, 1)) {
// out:       // bump $d, $n
// out:       OutInst.setOpcode(Tiny::BUMP);
// out:       OutInst.addOperand(MI.getOperand(1));
// out:       OutInst.addOperand(MI.getOperand(1));
// out:       OutInst.addOperand(MCOperand::createImm(9));
// out:       OutInst.setLoc(MI.getLoc());
// out:       return true;
// out:     }
// out:     break;
// out:   }
// out:   case Tiny::JUMP: {
// out:     if (TinyValidateMCOperandForCompress(MI.getOperand(0), STI, 1) &&
// out:         TinyValidateMCOperandForCompress(MI.getOperand(0), STI, 2)) {
// out:       // hop $n
// out:       OutInst.setOpcode(Tiny::HOP);
// out:       OutInst.addOperand(MI.getOperand(0));
// out:       OutInst.setLoc(MI.getLoc());
// out:       return true;
// out:     }
// out:   }
// out:   }
// out:   return false;
// out: }
