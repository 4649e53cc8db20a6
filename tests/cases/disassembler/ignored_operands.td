// ARGS: -gen-disassembler -ignore-non-decodable-operands -ignore-fully-defined-operands
// SHOW: decodeToMCInst(unsigned
include "inputs/words.td"

def A : Word8<(ins Reg:$absent, i32imm:$unplaced, i32imm:$constant, i32imm:$k)> {
  bits<2> unplaced;
  bits<2> constant = 2;
  bits<2> k;
  let Inst = {0b0000, constant, k};
}

// EXPECTED
// out: decodeToMCInst(unsigned Idx, DecodeStatus S, InsnType insn, MCInst &MI, uint64_t Address, const MCDisassembler *Decoder, bool &DecodeComplete) {
// out:   DecodeComplete = true;
// out:   using TmpType = std::conditional_t<std::is_integral<InsnType>::value, InsnType, uint64_t>;
// out:   TmpType tmp;
// out:   switch (Idx) {
// out:     default: llvm_unreachable("no decoder has this number");
// out:     case 0:
// out:       tmp = fieldFromInstruction(insn, 0, 2);
// out:       MI.addOperand(MCOperand::createImm(tmp));
// out:       return S;
// out:   }
// out: }
