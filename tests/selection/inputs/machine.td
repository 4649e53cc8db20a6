// Heron: as much of a target as LLVM's selectors and combiners need to run.
include "llvm/Target/Target.td"
include "llvm/Target/GlobalISel/Combine.td"

def HeronInstructions : InstrInfo;
def Heron : Target { let InstructionSet = HeronInstructions; }

// Only some registers of `Long` and `Double` have a part, so each has an inferred subclass.
let Namespace = "Heron" in {
  def low : SubRegIndex<32>;
  def single : SubRegIndex<32>;
  foreach name = ["W0", "W1", "S0", "X1", "D1", "ACC", "FLAGS"] in def name : Register<name>;
  def X0 : RegisterWithSubRegs<"X0", [W0]> { let SubRegIndices = [low]; }
  def D0 : RegisterWithSubRegs<"D0", [S0]> { let SubRegIndices = [single]; }
}
def Word : RegisterClass<"Heron", [i32], 32, (add W0, W1, ACC, FLAGS)>;
def Long : RegisterClass<"Heron", [i64], 64, (add X0, X1)>;
def Single : RegisterClass<"Heron", [i32, f32], 32, (add S0)>;
def Double : RegisterClass<"Heron", [i64, f64], 64, (add D0, D1)>;
def Ints : RegisterBank<"ints", [Word, Long]>;
def Floats : RegisterBank<"floats", [Single, Double]>;
defm : RemapAllTargetPseudoPointerOperands<Word>;

class Op<dag outputs, dag inputs, list<dag> pattern = []> : Instruction {
  let Namespace = "Heron";
  let OutOperandList = outputs;
  let InOperandList = inputs;
  let Pattern = pattern;
  let hasSideEffects = false;
}
foreach name = ["FIRST", "SECOND"] in {
  def name : Op<(outs Word:$d), (ins Word:$a)>;
  def name#2 : Op<(outs Word:$d), (ins Word:$a, Word:$b)>;
}
def NOTHING : Op<(outs Word:$d), (ins)>;
def THREE : Op<(outs Word:$d), (ins Word:$a, Word:$b, Word:$c)>;
