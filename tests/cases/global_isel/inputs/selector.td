// A target with registers of two widths, for cases that add instructions and patterns.
include "llvm/Target/Target.td"

def FinchInfo : InstrInfo;
def Finch : Target { let InstructionSet = FinchInfo; }

let Namespace = "Finch" in {
  def low : SubRegIndex<32>;
  def high : SubRegIndex<32, 32>;
  foreach i = 0...3 in def W#i : Register<"w"#i>;
  let SubRegIndices = [low, high] in {
    def X0 : RegisterWithSubRegs<"x0", [W0, W1]>;
    def X1 : RegisterWithSubRegs<"x1", [W2, W3]>;
  }
  def SP : Register<"sp">;
  def WZ : Register<"wz">;
  def STATUS : Register<"status">;
  def F0 : Register<"f0">;
  def V0 : Register<"v0">;
}
def Word : RegisterClass<"Finch", [i32], 32, (add W0, W1, W2, W3, WZ)>;
def First : RegisterClass<"Finch", [i32], 32, (add W0)>;
def Pair : RegisterClass<"Finch", [i64], 64, (add X0, X1)>;
def Long : RegisterClass<"Finch", [i64], 64, (add X0, X1, SP)>;
def Status : RegisterClass<"Finch", [i32], 32, (add STATUS)> { let isAllocatable = false; }
def Float : RegisterClass<"Finch", [f32, bf16], 32, (add F0)>;
def Vector : RegisterClass<"Finch", [v4i32], 128, (add V0)>;
defm : RemapAllTargetPseudoPointerOperands<Word>;

class Op<dag outputs, dag inputs, list<dag> pattern = []> : Instruction {
  let Namespace = "Finch";
  let OutOperandList = outputs;
  let InOperandList = inputs;
  let Pattern = pattern;
}

def MOV : Op<(outs Word:$rd), (ins Word:$a)>;
def MOVI : Op<(outs Word:$rd), (ins i32imm:$value)>;
def MIX : Op<(outs Word:$rd), (ins Word:$a, Word:$b)>;
def MIXI : Op<(outs Word:$rd), (ins Word:$a, i32imm:$value)>;
let mayLoad = true in def LOAD : Op<(outs Word:$rd), (ins Word:$address)>;
let mayStore = true in def STORE : Op<(outs), (ins Word:$value, Word:$address)>;
