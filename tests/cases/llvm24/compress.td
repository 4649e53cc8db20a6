// Fixed registers for a class that depends on the mode, and a function that gives a class.
// ARGS: -gen-compress-inst-emitter
// DIFFERS: the development tree has its own class for registers by mode.
// SHOW: bool uncompressInst(
include "inputs/register_by_mode.td"

def Move : Op<(outs ByMode:$d), (ins ByMode:$a), "move $d, $a">;
def Peek : Op<(outs ByMode:$d), (ins), "peek $d", 2>;
def Pad : Op<(outs), (ins), "pad", 2>;
def : CompressPat<(Move ByMode:$d, Top), (Peek ByMode:$d)>;
def : CompressPat<(Push R0), (Pad)>;

// EXPECTED
// out: static bool uncompressInst(MCInst &OutInst, const MCInst &MI, const MCSubtargetInfo &STI) {
// out:   [[maybe_unused]] unsigned HwModeId = STI.getHwMode(MCSubtargetInfo::HwMode_RegInfo);
// out:   switch (MI.getOpcode()) {
// out:   default: return false;
// out:   case Ink::Pad: {
// out:     if (true) {
// out:       // push $a
// out:       OutInst.setOpcode(Ink::Push);
// out:       OutInst.addOperand(MCOperand::createReg(Ink::R0));
// out:       OutInst.setLoc(MI.getLoc());
// out:       return true;
// out:     }
// out:     break;
// out:   }
// out:   case Ink::Peek: {
// out:     if (MI.getOperand(0).isReg() &&
// out:         getInkMCRegisterClass(InkRegClassByHwModeTables[HwModeId][Ink::ByMode]).contains(MI.getOperand(0).getReg())) {
// out:       // move $d, $a
// out:       OutInst.setOpcode(Ink::Move);
// out:       OutInst.addOperand(MI.getOperand(0));
// out:       OutInst.addOperand(MCOperand::createReg(Ink::RegisterByHwMode::getTop(HwModeId)));
// out:       OutInst.setLoc(MI.getLoc());
// out:       return true;
// out:     }
// out:     break;
// out:   }
// out:   }
// out:   return false;
// out: }
