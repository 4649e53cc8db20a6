// A small target with two modes, for the cases of encoders and decoders up to LLVM 21.
include "llvm/Target/Target.td"

def TinyInfo : InstrInfo;
def Tiny : Target { let InstructionSet = TinyInfo; }

def A0 : Register<"a0"> { let Namespace = "Tiny"; }
def Reg : RegisterClass<"Tiny", [i32], 32, (add A0)>;

def Narrow : HwMode<"+narrow", []>;
def Wide : HwMode<"+wide", []>;

class Op<dag inputs = (ins), dag outputs = (outs)> : Instruction {
  let Namespace = "Tiny";
  let InOperandList = inputs;
  let OutOperandList = outputs;
}
class Byte<bits<8> pattern, dag inputs = (ins), dag outputs = (outs)> : Op<inputs, outputs> {
  bits<8> Inst = pattern;
  let Size = 1;
}
