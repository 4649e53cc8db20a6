// Ties, fixed values, parts, modes, features, and the order of an opcode's rules.
// ARGS: -gen-compress-inst-emitter
// SHOW: bool uncompressInst(
include "../inputs/printed.td"

def HasA : Needs<(all_of FeatureA, (not FeatureC))>;
def HasEither : Needs<(any_of (not FeatureA), FeatureB)>;

let Predicates = [HasA] in
  def Pop : Op<(outs Low:$d), (ins small:$i), "pop $d, $i", 2>;
def Copy : Op<(outs ByMode:$d), (ins ByMode:$a), "copy $d, $a", 2>;
def Move : Op<(outs ByMode:$d), (ins ByMode:$a, large:$i), "move $d, $a, $i">;
def Clear : Op<(outs Reg:$d), (ins), "clear $d", 2>;

def : CompressPat<(AddImm Reg:$d, R0, 0), (Clear Reg:$d)>;
def : CompressPat<(AddImm Reg:$d, Reg:$d, small:$i), (Bump Reg:$d, small:$i)>;
def : CompressPat<(Load Low:$d, R3, small:$i), (Pop Low:$d, small:$i), [HasEither, HasA]>;
def : CompressPat<(Move ByMode:$d, ByMode:$a, 0), (Copy ByMode:$d, ByMode:$a)>;
let isCompressOnly = true in
  def : CompressPat<(Add Reg:$d, Reg:$d, R1), (Bump Reg:$d, 1)>;

// EXPECTED
// out: static bool uncompressInst(MCInst &OutInst, const MCInst &MI, const MCSubtargetInfo &STI) {
// out:   [[maybe_unused]] unsigned HwModeId = STI.getHwMode(MCSubtargetInfo::HwMode_RegInfo);
// out:   switch (MI.getOpcode()) {
// out:   default: return false;
// out:   case Ink::Bump: {
// out:     if (MI.getOperand(0).isReg() &&
// out:         InkMCRegisterClasses[Ink::RegRegClassID].contains(MI.getOperand(0).getReg()) &&
// out:         MI.getOperand(0).isReg() &&
// out:         InkMCRegisterClasses[Ink::RegRegClassID].contains(MI.getOperand(0).getReg()) &&
// out:         InkValidateMCOperandForUncompress(MI.getOperand(2), STI, 1) &&
// out:         InkValidateMCOperandForUncompress(MI.getOperand(2), STI, 2)) {
// out:       // addi $d, $a, $i
// out:       OutInst.setOpcode(Ink::AddImm);
// out:       OutInst.addOperand(MI.getOperand(0));
// out:       OutInst.addOperand(MI.getOperand(0));
// out:       OutInst.addOperand(MI.getOperand(2));
// out:       OutInst.setLoc(MI.getLoc());
// out:       return true;
// out:     }
// out:     break;
// out:   }
// out:   case Ink::Clear: {
// out:     if (MI.getOperand(0).isReg() &&
// out:         InkMCRegisterClasses[Ink::RegRegClassID].contains(MI.getOperand(0).getReg()) &&
// out:         InkValidateMCOperandForUncompress(MCOperand::createImm(0), STI, 2)) {
// out:       // addi $d, $a, $i
// out:       OutInst.setOpcode(Ink::AddImm);
// out:       OutInst.addOperand(MI.getOperand(0));
// out:       OutInst.addOperand(MCOperand::createReg(Ink::R0));
// out:       OutInst.addOperand(MCOperand::createImm(0));
// out:       OutInst.setLoc(MI.getLoc());
// out:       return true;
// out:     }
// out:     break;
// out:   }
// out:   case Ink::Copy: {
// out:     if (MI.getOperand(0).isReg() &&
// out:         InkMCRegisterClasses[InkRegClassByHwModeTables[HwModeId][Ink::ByMode]].contains(MI.getOperand(0).getReg()) &&
// out:         MI.getOperand(1).isReg() &&
// out:         InkMCRegisterClasses[InkRegClassByHwModeTables[HwModeId][Ink::ByMode]].contains(MI.getOperand(1).getReg()) &&
// out:         InkValidateMCOperandForUncompress(MCOperand::createImm(0), STI, 2)) {
// out:       // move $d, $a, $i
// out:       OutInst.setOpcode(Ink::Move);
// out:       OutInst.addOperand(MI.getOperand(0));
// out:       OutInst.addOperand(MI.getOperand(1));
// out:       OutInst.addOperand(MCOperand::createImm(0));
// out:       OutInst.setLoc(MI.getLoc());
// out:       return true;
// out:     }
// out:     break;
// out:   }
// out:   case Ink::Pop: {
// out:     if (STI.getFeatureBits()[Ink::FeatureA] &&
// out:         !STI.getFeatureBits()[Ink::FeatureC] &&
// out:         (STI.getFeatureBits()[Ink::FeatureB] || !STI.getFeatureBits()[Ink::FeatureA]) &&
// out:         MI.getOperand(0).isReg() &&
// out:         InkMCRegisterClasses[Ink::LowRegClassID].contains(MI.getOperand(0).getReg()) &&
// out:         InkValidateMCOperandForUncompress(MI.getOperand(1), STI, 1) &&
// out:         InkValidateMCOperandForUncompress(MI.getOperand(1), STI, 2)) {
// out:       // load $d, $m
// out:       OutInst.setOpcode(Ink::Load);
// out:       OutInst.addOperand(MI.getOperand(0));
// out:       OutInst.addOperand(MCOperand::createReg(Ink::R3));
// out:       OutInst.addOperand(MI.getOperand(1));
// out:       OutInst.setLoc(MI.getLoc());
// out:       return true;
// out:     }
// out:     break;
// out:   }
// out:   }
// out:   return false;
// out: }
