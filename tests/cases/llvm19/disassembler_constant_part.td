// ARGS: -gen-disassembler
// DIFFERS: the reference gives the whole word to the register's method, and drops the offset.
// SHOW: DecodeRegRegisterClass
include "../llvm19/inputs/coded.td"

def based : Operand<i32> { let MIOperandInfo = (ops Reg, i32imm); }
def Load : Byte<0x10, (ins (based $base, $offset):$at)> {
  bits<1> base = 1;
  bits<2> offset;
  let Inst{1...0} = offset;
}

// EXPECTED
// out:       if (!Check(S, DecodeRegRegisterClass(MI, tmp, Address, Decoder))) { return MCDisassembler::Fail; }
// out:       tmp = fieldFromInstruction(insn, 0, 2);
// out:       MI.addOperand(MCOperand::createImm(tmp));
// out:       return S;
// out:   }
// out: }
