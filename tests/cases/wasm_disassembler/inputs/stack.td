// A target named WebAssembly with the fields that its decoder's tables are made from.
include "llvm/Target/Target.td"

def Info : InstrInfo;
def WebAssembly : Target { let InstructionSet = Info; }

let OperandNamespace = "WebAssembly" in {
  def local : Operand<i32> { let OperandType = "OPERAND_LOCAL"; }
  def offset : Operand<i32> { let OperandType = "OPERAND_OFFSET"; }
}

class Op<bits<32> opcode, string text, dag inputs = (ins)> : Instruction {
  let Namespace = "WebAssembly";
  let AsmString = text;
  let OutOperandList = (outs);
  let InOperandList = inputs;
  bits<32> Inst = opcode;
  bit StackBased = true;
  bit IsCanonical = false;
}
