// A rule without conditions, and a function without rules.
// ARGS: -gen-compress-inst-emitter
// DIFFERS: the reference's code for these does not compile.
// SHOW: compressInst(
include "../inputs/printed.td"

def Nop : Op<(outs), (ins), "nop">;
def ShortNop : Op<(outs), (ins), "nop.s", 2>;
def : CompressPat<(Nop), (ShortNop)> { let isCompressOnly = true; }

// EXPECTED
// out: static bool compressInst(MCInst &OutInst, const MCInst &MI, const MCSubtargetInfo &STI) {
// out:   [[maybe_unused]] unsigned HwModeId = STI.getHwMode(MCSubtargetInfo::HwMode_RegInfo);
// out:   switch (MI.getOpcode()) {
// out:   default: return false;
// out:   case Ink::Nop: {
// out:     if (true) {
// out:       // nop.s
// out:       OutInst.setOpcode(Ink::ShortNop);
// out:       OutInst.setLoc(MI.getLoc());
// out:       return true;
// out:     }
// out:     break;
// out:   }
// out:   }
// out:   return false;
// out: }
// out: static bool uncompressInst(MCInst &OutInst, const MCInst &MI, const MCSubtargetInfo &STI) {
// out:   [[maybe_unused]] unsigned HwModeId = STI.getHwMode(MCSubtargetInfo::HwMode_RegInfo);
// out:   return false;
// out: }
