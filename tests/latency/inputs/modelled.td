// A model with one of each way in which a latency reaches an instruction. The tests find a line by
// the comment that ends it.
include "llvm/Target/Target.td"

def Info : InstrInfo;
def Toy : Target { let InstructionSet = Info; }
let Namespace = "Toy" in foreach name = ["A", "B", "FLAGS"] in def name : Register<name>;
def Reg : RegisterClass<"Toy", [i32], 32, (add A, B)>;

foreach name = ["Alu", "AluLd", "Load", "Store", "Mul", "MulHigh", "Flags", "Mac", "Div"] in
  def Write#name : SchedWrite;
def WriteModify : WriteSequence<[WriteStore, WriteAluLd]>;
foreach name = ["AfterLoad", "Sum", "Crossing"] in def Read#name : SchedRead;

class Op<dag outputs, dag inputs, list<SchedReadWrite> costs> : Instruction {
  let Namespace = "Toy";
  let OutOperandList = outputs;
  let InOperandList = inputs;
  let SchedRW = costs;
  let hasSideEffects = false;
}
class Unary<list<SchedReadWrite> costs> : Op<(outs Reg:$d), (ins Reg:$a), costs>;

foreach name = ["ADD", "SHIFT", "ROTATE", "BROKEN"] in def name : Unary<[WriteAlu]>;
def LOAD : Unary<[WriteLoad]>;
def DIV : Unary<[WriteDiv]>;
def CONVERT : Unary<[WriteAlu, ReadCrossing]>;
def STORE : Op<(outs), (ins Reg:$value, Reg:$base), [WriteStore]>;
def MODIFY : Op<(outs), (ins Reg:$base), [WriteModify]>;
def MAC : Op<(outs Reg:$d), (ins Reg:$sum), [WriteMac, ReadSum]>;
def SELECT : Op<(outs Reg:$d), (ins Reg:$a, i32imm:$condition), [WriteAlu]>;
let Defs = [FLAGS], Uses = [FLAGS] in {
  def MUL : Op<(outs Reg:$low, Reg:$high), (ins Reg:$a), [WriteMul, WriteMulHigh, WriteFlags]>;
  def ADCM : Op<(outs Reg:$d), (ins Reg:$a, Reg:$base, i32imm:$offset),
                [WriteAluLd, ReadAfterLoad, ReadDefault, ReadDefault, ReadAfterLoad]>;
}

multiclass Cost<SchedWrite write, int cycles> {
  def : WriteRes<write, []> { let Latency = cycles; }
}
multiclass Costs<SchedWrite plain, SchedWrite folded, int cycles> {
  defm : Cost<plain, cycles>;
  defm : Cost<folded, !add(cycles, 5)>;
}
class Takes<SchedWrite write, int cycles> : WriteRes<write, []> { let Latency = cycles; }

def Model : SchedMachineModel { let CompleteModel = false; }
def : ProcessorModel<"swift", Model, []>;
def : ProcessorModel<"plain", NoSchedModel, []>;

let SchedModel = Model in {
  defm : Costs<WriteAlu, WriteAluLd, 1>;  // defm
  def : Takes<WriteMul, 3>;  // argument
  def : WriteRes<WriteMulHigh, []> {
    let Latency = 4;  // let
  }
  def : WriteRes<WriteStore, []>;  // default
  def : Takes<WriteFlags, 2>;
  def : Takes<WriteLoad, 5>;
  def : Takes<WriteMac, 4>;
  def : WriteRes<WriteDiv, []> { let Unsupported = true; }
  def : ReadAdvance<ReadAfterLoad, 5>;  // advance
  def : ReadAdvance<ReadSum, 3, [WriteMac]>;
  def : ReadAdvance<ReadCrossing, -2>;

  def Slow : SchedWriteRes<[]> { let Latency = 100; }
  def : InstRW<[Slow], (instrs SHIFT)>;  // rule
  def Malformed : SchedWriteRes<[]> { let ReleaseAtCycles = [1]; }
  def : InstRW<[Malformed], (instrs BROKEN)>;

  class SlowIf<SchedPredicateBase test>
      : SchedWriteVariant<[SchedVar<test, [Slow]>, SchedVar<NoSchedPred, [WriteAlu]>]>;
  def : InstRW<[SlowIf<SchedPredicate<"isWide(MI)">>], (instrs ROTATE)>;
  def : InstRW<[SlowIf<MCSchedPredicate<CheckImmOperand_s<2, "X86::COND_A">>>], (instrs SELECT)>;
}
