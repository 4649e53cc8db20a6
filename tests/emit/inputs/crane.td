// Words of 16 and of 128 bits, with soft failures and a decoder that may turn a word down.
include "llvm/Target/Target.td"

def CraneInfo : InstrInfo;
def Crane : Target { let InstructionSet = CraneInfo; }

def R0 : Register<"r0">;
def GPR : RegisterClass<"Crane", [i32], 32, (add R0)>;

def even : Operand<i32> {
  let DecoderMethod = "decodeEven";
  let hasCompleteDecoder = false;
}

class Op<int bytes, DAGOperand type> : Instruction {
  let Namespace = "Crane";
  let OutOperandList = (outs);
  let InOperandList = (ins type:$k);
  let Size = bytes;
  bits<4> k;
}

class Short<DAGOperand type> : Op<2, type> {
  bits<16> Inst;
  bits<16> SoftFail = 0;
  let Inst{3...0} = k;
}
def ANY : Short<i32imm> { let Inst{15...12} = 1; }
def EVEN : Short<even> {
  let Inst{15...4} = 0x121;
  let SoftFail{7...4} = 0xf;
}

class Long<bits<8> top> : Op<16, i32imm> {
  bits<128> Inst;
  bits<128> SoftFail = 0;
  let Inst{127...120} = top;
  let Inst{119...64} = 0;
  let Inst{63...32} = 0x11;
  let Inst{3...0} = k;
}
def LONG : Long<0xa5>;
def LOOSE : Long<0xa6> { let SoftFail{119} = 1; }
