// An operand without bits of its own, whose parts are tied to two outputs, takes those of the last.
// ARGS: -gen-disassembler
// SHOW: decodeToMCInst(unsigned
include "inputs/words.td"

def pair : Operand<i32> {
  let MIOperandInfo = (ops Reg:$low, Reg:$high);
  let DecoderMethod = "decodePair";
}
def Swap : Word16<(ins pair:$both), (outs Reg:$a, Reg:$b)> {
  bits<2> a;
  bits<2> b;
  let Inst = {0b000000000000, b, a};
  let Constraints = "$both.low = $a, $both.high = $b";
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
// out:       if (!Check(S, DecodeRegRegisterClass(MI, tmp, Address, Decoder))) { return MCDisassembler::Fail; }
// out:       tmp = fieldFromInstruction(insn, 2, 2);
// out:       if (!Check(S, DecodeRegRegisterClass(MI, tmp, Address, Decoder))) { return MCDisassembler::Fail; }
// out:       tmp = fieldFromInstruction(insn, 2, 2);
// out:       if (!Check(S, decodePair(MI, tmp, Address, Decoder))) { return MCDisassembler::Fail; }
// out:       return S;
// out:   }
// out: }
