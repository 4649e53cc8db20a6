// Stands in for LLVM's, so that examples/codec/jit.c is tested without it. It has the instructions
// that the example uses, from the RISC-V manual, under the names and hooks that the meanings know.
include "llvm/Target/Target.td"

def FeatureWide : SubtargetFeature<"64bit", "IsWide", "true", "">;
def FeatureProducts : SubtargetFeature<"m", "HasProducts", "true", "">;
def StandInInfo : InstrInfo;
def RISCV : Target { let InstructionSet = StandInInfo; }

foreach i = 0...31 in
  def X # i : Register<"x" # i> { let HWEncoding = i; }
def GPR : RegisterClass<"RISCV", [i64], 64, (sequence "X%u", 0, 31)>;
def addend : Operand<i64> { let DecoderMethod = "decodeSImmOperand<12>"; }
def places : Operand<i64> { let DecoderMethod = "decodeUImmOperand<6>"; }

class ThreeOperands<bits<32> word, DAGOperand type> : Instruction {
  bits<5> rd;
  bits<5> rs1;
  bits<32> Inst = word;
  let Inst{19...15, 11...7} = { rs1, rd };
  let Size = 4;
  let OutOperandList = (outs GPR:$rd);
  let InOperandList = (ins GPR:$rs1, type:$last);
  let AsmString = !tolower(NAME) # " $rd, $rs1, $last";
}
class OnRegister<bits<32> word> : ThreeOperands<word, GPR> {
  bits<5> last;
  let Inst{24...20} = last;
}
class OnAddend<bits<32> word> : ThreeOperands<word, addend> {
  bits<12> last;
  let Inst{31...20} = last;
}

def ADD : OnRegister<0x33>;
def SUB : OnRegister<0x40000033>;
def MUL : OnRegister<0x02000033>;
def ADDI : OnAddend<0x13>;
def JALR : OnAddend<0x67>;
def SLLI : ThreeOperands<0x1013, places> {
  bits<6> last;
  let Inst{25...20} = last;
}
