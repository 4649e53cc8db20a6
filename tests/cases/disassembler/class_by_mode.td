// ARGS: -gen-disassembler
// SHOW: static DecodeStatus Decode
include "inputs/words.td"

def Low : RegisterClass<"Tiny", [i32], 32, (add A0)> { string DecoderMethod = "decodeLow"; }
def Pointer : RegClassByHwMode<[Wide, DefaultMode], [Reg, Low]>;
def Custom : RegClassByHwMode<[Wide], [Reg]> { string DecoderMethod = "decodeCustom"; }

def A : Word8<(ins Pointer:$p, Custom:$c)> { bit p; bit c; let Inst = {0b000000, p, c}; }

// EXPECTED
// out: static DecodeStatus DecodePointerRegClassByHwMode(MCInst &Inst, unsigned Imm, uint64_t Addr, const MCDisassembler *Decoder) {
// out:   switch (Decoder->getSubtargetInfo().getHwMode(MCSubtargetInfo::HwMode_RegInfo)) {
// out:     case 2: // Wide
// out:       return DecodeRegRegisterClass(Inst, Imm, Addr, Decoder);
// out:     case 0: // DefaultMode
// out:       return decodeLow(Inst, Imm, Addr, Decoder);
// out:     default:
// out:       llvm_unreachable("this mode has no register class to decode");
// out:   }
// out: }
