// The least that a target needs, for cases that add an instruction or two.
include "llvm/Target/Target.td"

def TinyInfo : InstrInfo {
#ifdef FROM_TOP
  let isLittleEndianEncoding = true;
#endif
}
def Tiny : Target { let InstructionSet = TinyInfo; }

let Namespace = "Tiny" in {
  def A0 : Register<"a0">;
  def A1 : Register<"a1">;
}
def Reg : RegisterClass<"Tiny", [i32], 32, (add A0, A1)>;

def scaled : Operand<i32> { let EncoderMethod = "encodeScaled"; }
def mem : Operand<i32> {
  let MIOperandInfo = (ops Reg:$base, scaled:$offset);
  let EncoderMethod = "encodeMem";
}

def Narrow : HwMode<[]>;
def Wide : HwMode<[]>;

class Op<dag outputs, dag inputs> : Instruction {
  let Namespace = "Tiny";
  let OutOperandList = outputs;
  let InOperandList = inputs;
}

class Byte<dag outputs, dag inputs> : Op<outputs, inputs> { bits<8> Inst = 0; }
class Dag<dag inputs, dag encoding> : Op<(outs), inputs> { dag Inst = encoding; }
class Pseudo<dag inputs, dag result> : Op<(outs), inputs>, PseudoInstExpansion<result>;
