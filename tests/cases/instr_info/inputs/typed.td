// Only X86 has tables of operand types.
include "inputs/base.td"

class X86MemOperand<int size> : Operand<i32> {
  let MIOperandInfo = (ops Reg, i32imm);
  int Size = size;
}
def wordMem : X86MemOperand<16>;
def byteMem : X86MemOperand<8>;
def anyMem : X86MemOperand<0>;

let Namespace = "X86" in
  def Move : Op<(outs RegisterOperand<Reg>:$rd), (ins wordMem:$from, unknown:$x)>;
