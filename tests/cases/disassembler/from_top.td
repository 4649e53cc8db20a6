// ARGS: -gen-disassembler -DFROM_TOP
// SHOW: uint8_t DecoderTable
// SHOW: decodeToMCInst(unsigned
// Inst is reversed.
include "inputs/words.td"

def A : Word8<(ins i32imm:$up, i32imm:$down)> {
  bits<2> up;
  bits<2> down;
  let Inst{0...1} = up;
  let Inst{3...2} = down;
  let Inst{4...7} = 0b1011;
}

// EXPECTED
// out: static const uint8_t DecoderTable8[8] = {
// out:   OPC_CheckField, 0, 4, 11,           // 0: Inst{3-0} must be 0xb
// out:   OPC_Decode, 194, 2, 0,              // 4: A, by decoder 0
// out: };
// out: decodeToMCInst(unsigned Idx, DecodeStatus S, InsnType insn, MCInst &MI, uint64_t Address, const MCDisassembler *Decoder, bool &DecodeComplete) {
// out:   DecodeComplete = true;
// out:   using TmpType = std::conditional_t<std::is_integral<InsnType>::value, InsnType, uint64_t>;
// out:   TmpType tmp;
// out:   switch (Idx) {
// out:     default: llvm_unreachable("no decoder has this number");
// out:     case 0:
// out:       tmp = fieldFromInstruction(insn, 6, 2);
// out:       MI.addOperand(MCOperand::createImm(tmp));
// out:       tmp = 0x0;
// out:       tmp |= fieldFromInstruction(insn, 4, 1) << 1;
// out:       tmp |= fieldFromInstruction(insn, 5, 1);
// out:       MI.addOperand(MCOperand::createImm(tmp));
// out:       return S;
// out:   }
// out: }
