// Two targets that have only an encoder: Egret, or with -DSTORK Stork.
include "llvm/Target/Target.td"

def Info : InstrInfo;
def R0 : Register<"r0">;
def GPR : RegisterClass<"Wader", [i32], 32, (add R0)>;

class Op<string space, dag inputs> : Instruction {
  let Namespace = space;
  let OutOperandList = (outs);
  let InOperandList = inputs;
}

#ifdef STORK
def Stork : Target { let InstructionSet = Info; }
def pair : Operand<i32> { let MIOperandInfo = (ops i64imm, i64imm); }

// The operand has higher bits than the word, and is encoded under two names.
def HIGH : Op<"Stork", (ins (pair $first, $second):$both)> {
  bits<136> first;
  bits<8> both;
  bits<72> Inst = 0;
  let Inst{23...16} = first{135...128};
  let Inst{15...8} = both;
  let Size = 9;
}
#else
def Egret : Target { let InstructionSet = Info; }

// Mode 1 holds at the same time as mode 2, but has nothing to do with encodings.
def BigRegisters : HwMode<[]>;
def Compact : HwMode<[]>;
def Long : InstructionEncoding { dag Inst = (ascend 0b0000000000000001); }
def Short : InstructionEncoding { dag Inst = (ascend 0b00000010); }
def MODAL : Op<"Egret", (ins)> {
  let EncodingInfos = EncodingByHwMode<[DefaultMode, Compact], [Long, Short]>;
}
#endif
