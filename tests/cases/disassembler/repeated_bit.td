// ARGS: -gen-disassembler
// SHOW: decodeToMCInst(unsigned
// DIFFERS: the reference reads the two copies of the bit as a number from 0 to 3.
include "inputs/words.td"

def A : Word8<(ins Reg:$r)> { bit r; let Inst = {0b000000, r, r}; }

// EXPECTED
// out: decodeToMCInst(unsigned Idx, DecodeStatus S, InsnType insn, MCInst &MI, uint64_t Address, const MCDisassembler *Decoder, bool &DecodeComplete) {
// out:   DecodeComplete = true;
// out:   using TmpType = std::conditional_t<std::is_integral<InsnType>::value, InsnType, uint64_t>;
// out:   TmpType tmp;
// out:   switch (Idx) {
// out:     default: llvm_unreachable("no decoder has this number");
// out:     case 0:
// out:       tmp = 0x0;
// out:       tmp |= fieldFromInstruction(insn, 0, 1);
// out:       tmp |= fieldFromInstruction(insn, 1, 1);
// out:       if (!Check(S, DecodeRegRegisterClass(MI, tmp, Address, Decoder))) { return MCDisassembler::Fail; }
// out:       return S;
// out:   }
// out: }
