// ARGS: -gen-disassembler
// SHOW: uint8_t DecoderTable
// SHOW: decodeToMCInst(unsigned
// DIFFERS: the reference also copies $m.offset, which is not tied, to the slot after $next.
include "inputs/words.td"

def Step : Op<(outs Reg:$next), (ins mem:$m)> {
  dag Inst = (ascend 0b0001, (operand "$m.base", 4), (operand "$m.offset", 8));
  let Constraints = "$m.base = $next";
}
def Long : Dag<(ins i32imm:$k, Reg:$implied),
               (ascend 0b00000010, (slice "$k", 15, 8, (decoder "decodeK")), (slice "$k", 7, 0))>;

// EXPECTED
// out: static const uint8_t DecoderTable24[19] = {
// out:   OPC_SwitchField, 0, 4,              //  0: switch on Inst{3-0}
// out:   1, 4,                               //  3: case 0x1
// out:   OPC_Decode, 195, 2, 0,              //  5:   Step, by decoder 0
// out:   2, 0,                               //  9: case 0x2
// out:   OPC_CheckField, 4, 4, 0,            // 11:   Inst{7-4} must be 0x0
// out:   OPC_Decode, 194, 2, 1,              // 15:   Long, by decoder 1
// out: };
// out: decodeToMCInst(unsigned Idx, DecodeStatus S, InsnType insn, MCInst &MI, uint64_t Address, const MCDisassembler *Decoder, bool &DecodeComplete) {
// out:   DecodeComplete = true;
// out:   using TmpType = std::conditional_t<std::is_integral<InsnType>::value, InsnType, uint64_t>;
// out:   TmpType tmp;
// out:   switch (Idx) {
// out:     default: llvm_unreachable("no decoder has this number");
// out:     case 0:
// out:       tmp = fieldFromInstruction(insn, 4, 4);
// out:       if (!Check(S, DecodeRegRegisterClass(MI, tmp, Address, Decoder))) { return MCDisassembler::Fail; }
// out:       tmp = fieldFromInstruction(insn, 4, 4);
// out:       if (!Check(S, DecodeRegRegisterClass(MI, tmp, Address, Decoder))) { return MCDisassembler::Fail; }
// out:       tmp = fieldFromInstruction(insn, 8, 8);
// out:       MI.addOperand(MCOperand::createImm(tmp));
// out:       return S;
// out:     case 1:
// out:       tmp = 0x0;
// out:       tmp |= fieldFromInstruction(insn, 8, 8) << 8;
// out:       tmp |= fieldFromInstruction(insn, 16, 8);
// out:       if (!Check(S, decodeK(MI, tmp, Address, Decoder))) { return MCDisassembler::Fail; }
// out:       if (!Check(S, DecodeRegRegisterClass(MI, Decoder))) return MCDisassembler::Fail;
// out:       return S;
// out:   }
// out: }
