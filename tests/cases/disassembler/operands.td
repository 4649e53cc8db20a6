// ARGS: -gen-disassembler
// SHOW: decodeToMCInst(unsigned
include "inputs/words.td"

def pair : Operand<i32> { let MIOperandInfo = (ops Reg, i32imm); }
def packed : Operand<i32> {
  let MIOperandInfo = (ops Reg, i32imm);
  let DecoderMethod = "decodePacked";
}
def picky : Operand<i32> { let DecoderMethod = "decodePicky"; let hasCompleteDecoder = false; }
def RegOperand : RegisterOperand<Reg>;
def spelt : Operand<i32> { let DecoderMethod = "DecodeRegRegisterClass"; }

class Numbered<bits<4> opcode, dag inputs, dag outputs = (outs)> : Word16<inputs, outputs> {
  let Inst{15...12} = opcode;
}

def Scattered : Numbered<0, (ins i32imm:$k)> {
  bits<8> k;
  let k{7} = 1;
  let Inst{11...9} = k{2...0};
  let Inst{3...0} = k{6...3};
}
def Shifted : Numbered<1, (ins picky:$k)> { bits<6> k; let Inst{3...0} = k{5...2}; }
def Constant : Numbered<2, (ins i32imm:$k, i32imm:$b)> { bits<4> k = 9; bit b = 0; }
def Implied : Numbered<3, (ins Reg:$r)> { bits<0> r; }
def Tied : Numbered<4, (ins Reg:$old), (outs Reg:$new)> {
  bits<2> new;
  let Inst{1...0} = new;
  let Constraints = "$old = $new";
}
def Parts : Numbered<5, (ins (pair $base, $offset):$a, packed:$b)> {
  bit base;
  bits<3> offset;
  field bits<4> b;
  let Inst{7...0} = {b, offset, base};
}
def Whole : Numbered<6, (ins Reg:$unplaced)> {
  let DecoderMethod = "decodeWhole";
  let hasCompleteDecoder = false;
}

// These three name one method in three ways, and share a decoder.
foreach i = 0...2 in
  def Same#i : Numbered<!add(7, i), !dag(ins, [[Reg, RegOperand, spelt][i]], ["r"])> {
    bit r;
    let Inst{0} = r;
  }

// EXPECTED
// out: decodeToMCInst(unsigned Idx, DecodeStatus S, InsnType insn, MCInst &MI, uint64_t Address, const MCDisassembler *Decoder, bool &DecodeComplete) {
// out:   DecodeComplete = true;
// out:   using TmpType = std::conditional_t<std::is_integral<InsnType>::value, InsnType, uint64_t>;
// out:   TmpType tmp;
// out:   switch (Idx) {
// out:     default: llvm_unreachable("no decoder has this number");
// out:     case 0:
// out:       tmp = 0x80;
// out:       tmp |= fieldFromInstruction(insn, 0, 4) << 3;
// out:       tmp |= fieldFromInstruction(insn, 9, 3);
// out:       MI.addOperand(MCOperand::createImm(tmp));
// out:       return S;
// out:     case 1:
// out:       tmp = fieldFromInstruction(insn, 0, 4) << 2;
// out:       if (!Check(S, decodePicky(MI, tmp, Address, Decoder))) { DecodeComplete = false; return MCDisassembler::Fail; }
// out:       return S;
// out:     case 2:
// out:       tmp = 0x9;
// out:       MI.addOperand(MCOperand::createImm(tmp));
// out:       tmp = 0x0;
// out:       MI.addOperand(MCOperand::createImm(tmp));
// out:       return S;
// out:     case 3:
// out:       if (!Check(S, DecodeRegRegisterClass(MI, Decoder))) return MCDisassembler::Fail;
// out:       return S;
// out:     case 4:
// out:       tmp = fieldFromInstruction(insn, 0, 2);
// out:       if (!Check(S, DecodeRegRegisterClass(MI, tmp, Address, Decoder))) { return MCDisassembler::Fail; }
// out:       tmp = fieldFromInstruction(insn, 0, 2);
// out:       if (!Check(S, DecodeRegRegisterClass(MI, tmp, Address, Decoder))) { return MCDisassembler::Fail; }
// out:       return S;
// out:     case 5:
// out:       tmp = fieldFromInstruction(insn, 0, 1);
// out:       if (!Check(S, DecodeRegRegisterClass(MI, tmp, Address, Decoder))) { return MCDisassembler::Fail; }
// out:       tmp = fieldFromInstruction(insn, 1, 3);
// out:       MI.addOperand(MCOperand::createImm(tmp));
// out:       tmp = fieldFromInstruction(insn, 4, 4);
// out:       if (!Check(S, decodePacked(MI, tmp, Address, Decoder))) { return MCDisassembler::Fail; }
// out:       return S;
// out:     case 6:
// out:       if (!Check(S, decodeWhole(MI, insn, Address, Decoder))) { DecodeComplete = false; return MCDisassembler::Fail; }
// out:       return S;
// out:     case 7:
// out:       tmp = fieldFromInstruction(insn, 0, 1);
// out:       if (!Check(S, DecodeRegRegisterClass(MI, tmp, Address, Decoder))) { return MCDisassembler::Fail; }
// out:       return S;
// out:   }
// out: }
